package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gradle, which counts tests only when some fail. */
final class GradleReader extends SummaryReader {
    private static final Pattern TOTALS = Pattern.compile("\\d++ tests? completed, \\d++ failed.*");
    private static final Pattern FAILURE = Pattern.compile("([^>\\s].* > .+) FAILED");
    private static final Pattern TEST_TASK = Pattern.compile("> Task \\S*:(?:test|(?!compile)\\w*Test)(?: (\\S++))?");
    private static final Pattern REFUSAL = Pattern.compile(
            "Task '.*' not found in|Cannot locate tasks that match|Directory '.*' does not contain a Gradle build|Unknown command-line option");

    private boolean gradle;
    private boolean tested;
    private boolean sourceless;
    private boolean stopped;

    GradleReader(boolean expected) {
        gradle = expected;
    }

    @Override
    void read(String line) {
        if (line.startsWith("> Task ")) {
            gradle = true;
            state = state == Summary.State.SILENT ? Summary.State.UNFINISHED : state;
            Matcher task = TEST_TASK.matcher(line);
            if (task.matches()) {
                boolean idle = "NO-SOURCE".equals(task.group(1)) || "SKIPPED".equals(task.group(1));
                sourceless |= idle;
                tested |= !idle;
            }
        } else if (line.contains(" completed, ") && TOTALS.matcher(line).matches()) {
            long failures = count(line, "failed");
            long skips = count(line, "skipped");
            total(
                    passed + Math.max(0, count(line, "test", "tests") - failures - skips),
                    failed + failures,
                    skipped + skips);
        } else if (gradle && line.endsWith(" FAILED")) {
            Matcher failure = FAILURE.matcher(line);
            if (failure.matches() && !line.contains("> initializationError")) {
                failedTests.add(failure.group(1));
            }
        } else if (line.contains("No tests found for given includes")) {
            state = Summary.State.EMPTY;
        } else if (gradle && starts(REFUSAL, line)) {
            state = Summary.State.MISDIRECTED;
        } else if (line.startsWith("BUILD SUCCESSFUL in ")) {
            state = Summary.State.PASSED;
        } else if (line.startsWith("BUILD FAILED in ")) {
            stopped = true;
        }
    }

    @Override
    void settle(boolean whole) {
        boolean excused = state == Summary.State.EMPTY || state == Summary.State.MISDIRECTED;
        unloaded = stopped && !excused && failed == 0 && failedTests.isEmpty() ? 1 : 0;
        if (whole && state == Summary.State.PASSED && sourceless && !tested) {
            state = Summary.State.EMPTY;
        }
    }
}
