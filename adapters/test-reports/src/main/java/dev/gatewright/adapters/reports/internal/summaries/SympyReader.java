package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SymPy's {@code bin/test}. */
final class SympyReader extends SummaryReader {
    private static final String WARNING = "DO *NOT* COMMIT!";
    private static final Pattern TROUBLE = Pattern.compile("_*+ ?(\\S+\\.py)(:\\w++)? ?_*+");

    /** Totals are wrapped when they are long, and exceptions come last in them. */
    private boolean inTotals;

    private long reportedFailures;

    @Override
    void read(String line) {
        if (line.contains(" test process starts ")) {
            state = Summary.State.UNFINISHED;
        } else if (line.equals(WARNING)) {
            // A failed run has this one more line.
            failed = Math.max(failed, unloaded > 0 ? 0 : 1);
            closed = counted || inTotals;
        } else if (line.contains("tests finished: ") || inTotals) {
            readTotals(line);
        } else if (line.endsWith("[FAIL]") && state == Summary.State.UNFINISHED) {
            failed = Math.max(failed, line.contains("Failed to import") ? 0 : 1);
        } else if (line.startsWith("_") && line.contains(".py")) {
            Matcher trouble = TROUBLE.matcher(line);
            if (trouble.matches() && trouble.group(2) != null) {
                failedTests.add(trouble.group(1) + trouble.group(2));
            } else if (trouble.matches() && state == Summary.State.UNFINISHED) {
                unloaded++;
            }
        }
    }

    private void readTotals(String line) {
        passed += count(line, "passed");
        skipped += count(line, "skipped", "expected");
        reportedFailures += count(line, "failed", "exceptions");
        inTotals = !line.contains("seconds");
        if (inTotals) {
            failed = Math.max(failed, reportedFailures - unloaded);
            state = Summary.State.UNFINISHED;
        } else {
            total(passed, Math.max(0, reportedFailures - unloaded), skipped);
            closed = failed + unloaded == 0;
        }
    }
}
