package dev.gatewright.adapters.reports.internal.summaries;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** pytest, from version 3 on. */
final class PytestReader extends SummaryReader {
    private static final String OUTCOMES =
            "passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|subtests";
    private static final Pattern TOTALS = Pattern.compile("(?:=++ )?((?:\\d++ (?:" + OUTCOMES
            + ")\\b|no tests ran).*) in [\\d.]++ ?s(?:econds)?(?: \\([\\d:]++\\))?(?: =++)?");
    private static final Pattern BARE_TOTALS = Pattern.compile("((?:\\d++ (?:" + OUTCOMES + ")(?:, )?+){1,9})");
    private static final Pattern OUTCOME_FIRST = Pattern.compile(
            "(?:\\[gw\\d++] (?:\\[ *+\\d++%] )?)?(PASSED|XPASS|FAILED|ERROR|SUBFAIL\\S*+(?: [^:]*[)\\]])?) (\\S+?::[^\\s\\[]++(?:\\[.*?](?= - |$))?).*");
    private static final Pattern OUTCOME_LAST = Pattern.compile("((?>\\S+?::).+?) (PASSED|XPASS|FAILED|ERROR)(?: .*)?");
    private static final Pattern PROGRESS = Pattern.compile("(?:\\S+\\.py )?[.sxX]*+[FE][.sxXFE]*+ ++\\[ *+\\d++%]");
    private static final Pattern REFUSAL = Pattern.compile(
            "ERROR: (?:file (?:or directory )?not found|not found|usage:|Wrong expression|module or package not found)");

    private final boolean expected;

    /** A test of a plugin prints whole sessions inside the real one. */
    private int depth;

    private long uncollected;
    private long teardowns;
    /** Pytest counts such a test once more, besides its subtests. */
    private final Set<String> failedInSubtests = new HashSet<>();

    PytestReader(boolean expected) {
        this.expected = expected;
    }

    @Override
    void read(String line) {
        if (line.startsWith("=") && line.contains(" test session starts ")) {
            depth++;
            state = Summary.State.UNFINISHED;
        } else if (line.startsWith("_") && line.contains(" ERROR ")) {
            uncollected += depth < 2 && line.contains(" ERROR collecting ") ? 1 : 0;
            teardowns += depth < 2 && line.contains(" ERROR at teardown of ") ? 1 : 0;
        } else if (line.startsWith("!") && line.contains(" during collection")) {
            uncollected = count(line, "error", "errors");
        } else if (line.startsWith("ImportError while loading conftest")) {
            unloaded = 1;
        } else if (line.startsWith("ERROR: ") && starts(REFUSAL, line)) {
            state = depth < 2 ? Summary.State.MISDIRECTED : state;
        } else if (!readTotals(line)) {
            readTest(line);
        }
    }

    private boolean readTotals(String line) {
        boolean bare = expected && !line.contains(" in ");
        Matcher totals = (bare ? BARE_TOTALS : TOTALS).matcher(line);
        // Errors are counted last, so totals that leave out a failure shown above them were cut short.
        if (!totals.matches() || (bare && showedFailure() && count(line, "failed", "error", "errors") == 0)) {
            return false;
        }
        if (--depth > 0) {
            return true;
        }
        String counts = totals.group(1);
        long errors = count(counts, "error", "errors");
        unloaded = Math.min(uncollected, errors);
        long failures = count(counts, "failed") + errors - unloaded;
        // A test that fails in teardown is counted twice, and one with subtests once for each.
        boolean repeats = teardowns > 0 || !failedInSubtests.isEmpty();
        passedTests.removeAll(failedTests);
        total(
                Math.max(0, count(counts, "passed", "xpassed") - teardowns - failedInSubtests.size()),
                repeats && !failedTests.isEmpty() ? Math.min(failures, failedTests.size()) : failures,
                count(counts, "skipped", "xfailed"));
        counted = failures == 0 || !failedTests.isEmpty() || !counts.contains("subtests");
        // A refused path may be reported after the totals.
        closed = passed + failed + unloaded + skipped > 0;
        return true;
    }

    private boolean showedFailure() {
        return failed > 0 || !failedTests.isEmpty();
    }

    private void readTest(String line) {
        if (depth > 1) {
            return;
        }
        if (line.contains("::")) {
            Matcher first = OUTCOME_FIRST.matcher(line);
            Matcher last = OUTCOME_LAST.matcher(line);
            if (first.matches()) {
                note(first.group(2), first.group(1));
            } else if (last.matches()) {
                note(last.group(1).split(" <- ", 2)[0], last.group(2));
            }
        } else if (line.endsWith("%]") && PROGRESS.matcher(line).matches()) {
            failed = Math.max(failed, 1);
        }
    }

    private void note(String test, String outcome) {
        if (outcome.startsWith("SUB")) {
            failedInSubtests.add(test);
        }
        (outcome.contains("PASS") ? passedTests : failedTests).add(test);
    }
}
