package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SymPy's {@code bin/test}. */
final class SympyReader extends SummaryReader {
    private static final String WARNING = "DO *NOT* COMMIT!";
    private static final Pattern TROUBLE = Pattern.compile("_*+ ?(\\S+\\.py)(:\\w++)? ?_*+");

    /** The totals so far; they are wrapped when they are long. */
    private String totals = "";

    @Override
    void read(String line) {
        if (line.contains(" test process starts ")) {
            state = Summary.State.UNFINISHED;
        } else if (line.contains("tests finished: ") || !totals.isEmpty()) {
            totals += " " + line.strip();
            total(
                    count(totals, "passed"),
                    Math.max(0, count(totals, "failed", "exceptions") - unloaded),
                    count(totals, "skipped", "expected"));
            // A failed run has one more line.
            closed = failed + unloaded > 0 ? line.equals(WARNING) : totals.contains("seconds");
        } else if (line.endsWith("[FAIL]") && state == Summary.State.UNFINISHED) {
            failed = Math.max(failed, line.contains("Failed to import") ? 0 : 1);
        } else if (line.equals(WARNING)) {
            failed = Math.max(failed, 1);
        } else if (line.startsWith("_") && line.contains(".py")) {
            Matcher trouble = TROUBLE.matcher(line);
            if (trouble.matches() && trouble.group(2) != null) {
                failedTests.add(trouble.group(1) + trouble.group(2));
            } else if (trouble.matches() && state == Summary.State.UNFINISHED) {
                unloaded++;
            }
        }
    }
}
