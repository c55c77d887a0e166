package dev.gatewright.adapters.reports.internal.summaries;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The TAP and spec reporters of {@code node --test}. */
final class NodeReader extends SummaryReader {
    private static final Pattern TOTAL =
            Pattern.compile("[#ℹ] (pass|fail|cancelled|skipped|todo|duration_ms) (\\d++)(?:\\.\\d++)?");
    private static final Pattern TAP = Pattern.compile(" *+(ok|not ok) \\d++ - (.*)");
    private static final Pattern SPEC = Pattern.compile(" *+([✔✖]) (.*) \\([\\d.]++ms\\)");
    private static final Pattern FILE = Pattern.compile("(?:\\S+|(?:/|[A-Z]:\\\\).*)\\.[cm]?[jt]s");

    private final Map<String, Long> totals = new HashMap<>();
    private final Set<String> suites = new HashSet<>();
    /** Node counts a file as a test if it has none, or none that the filter selects. */
    private final Set<String> emptyFiles = new HashSet<>();

    private final Set<String> unloadedFiles = new HashSet<>();
    private String latest = "";
    private boolean listsFailures;

    @Override
    void read(String line) {
        if (line.startsWith("Could not find '")) {
            state = Summary.State.MISDIRECTED;
        } else if (line.endsWith("  type: 'suite'")) {
            failedTests.remove(latest);
        } else if (line.equals("✖ failing tests:")) {
            listsFailures = true;
        } else if (line.contains("▶ ")) {
            suites.add(line.substring(line.indexOf('▶') + 2));
        } else if (line.startsWith("#") || line.startsWith("ℹ")) {
            readTotal(line);
        } else if (line.contains("ok ") || line.endsWith("ms)")) {
            readTest(line);
        }
    }

    private void readTotal(String line) {
        Matcher total = TOTAL.matcher(line);
        if (total.matches() && !total.group(1).equals("duration_ms")) {
            totals.merge(total.group(1), number(total.group(2)), Long::sum);
        } else if (line.startsWith("# Subtest: ") && totals.isEmpty()) {
            state = Summary.State.UNFINISHED;
        }
    }

    private void readTest(String line) {
        Matcher test = (line.endsWith("ms)") ? SPEC : TAP).matcher(line);
        if (!test.matches() || line.contains(" # TODO") || line.contains(" # SKIP")) {
            return;
        }
        latest = test.group(2);
        boolean passes = test.group(1).equals("ok") || test.group(1).equals("✔");
        if (!line.startsWith(" ") && FILE.matcher(latest).matches() && !suites.contains(latest)) {
            (passes ? emptyFiles : unloadedFiles).add(latest);
        } else if (!passes && (listsFailures || !suites.contains(latest))) {
            failedTests.add(latest);
        }
    }

    @Override
    void settle(boolean whole) {
        long failures = totals.getOrDefault("fail", 0L) + totals.getOrDefault("cancelled", 0L);
        if (failures == 0 && !totals.containsKey("cancelled")) {
            // A test that timed out is counted only on the line that is missing.
            failures = (long) failedTests.size() + unloadedFiles.size();
        }
        unloaded = totals.containsKey("fail") ? Math.min(failures, unloadedFiles.size()) : unloadedFiles.size();
        if (totals.containsKey("fail")) {
            total(
                    Math.max(0, totals.getOrDefault("pass", 0L) - emptyFiles.size()),
                    failures - unloaded,
                    totals.getOrDefault("skipped", 0L) + totals.getOrDefault("todo", 0L));
            counted = totals.containsKey("pass");
        }
    }
}
