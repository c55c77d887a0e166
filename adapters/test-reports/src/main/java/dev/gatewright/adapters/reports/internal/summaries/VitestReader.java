package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Vitest's default, verbose and dot reporters. */
final class VitestReader extends SummaryReader {
    private static final Pattern TOTALS = Pattern.compile(" *+Tests  (?:no tests|.*\\(\\d++\\))");
    private static final Pattern FAILURE = Pattern.compile(" FAIL  (.+ > .+)");

    private long failedFiles;
    private long failedSuites;
    private boolean unhandled;

    @Override
    void read(String line) {
        String text = line.stripLeading();
        if (text.startsWith("RUN  v")) {
            state = Summary.State.UNFINISHED;
        } else if (text.startsWith("No test files found")) {
            state = Summary.State.EMPTY;
        } else if (text.startsWith("Test Files  ")) {
            failedFiles = count(text, "failed");
        } else if (text.startsWith("Tests  ") && TOTALS.matcher(line).matches()) {
            total(count(text, "passed"), count(text, "failed"), count(text, "skipped", "todo"));
            unloaded = failed == 0 ? Math.max(failedFiles, failedSuites) : failedSuites;
        } else if (counted && text.startsWith("Errors  ")) {
            // An unhandled error fails the run but is no test, so it takes the place of one in the totals.
            unloaded++;
            passed = Math.max(0, passed - 1);
        } else if (counted && text.startsWith("Duration  ")) {
            closed = true;
        } else if (text.startsWith("⎯") && text.contains(" Failed Suites ")) {
            failedSuites = count(text.replace(" ⎯", " suites"), "suites");
        } else if (text.startsWith("⎯") && text.contains(" Unhandled Errors ")) {
            unhandled = true;
        } else if (text.startsWith("FAIL  ")) {
            failedFiles = Math.max(failedFiles, 1);
            Matcher failure = FAILURE.matcher(line);
            if (failure.matches()) {
                failedTests.add(failure.group(1));
            }
        }
    }

    @Override
    void settle(boolean whole) {
        // Their count comes after the totals, so it is the first thing that a cut loses.
        unloaded = unhandled && failed == 0 ? Math.max(unloaded, 1) : unloaded;
    }
}
