package dev.gatewright.adapters.reports.internal.summaries;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Jest's default reporter. */
final class JestReader extends SummaryReader {
    private static final Pattern FILE = Pattern.compile(" ?FAIL ++(?:\\S++ )??(\\S+\\.[cm]?[jt]sx?)(?: \\(.*\\))?");
    private static final Pattern TOTALS = Pattern.compile("Tests: ++(?:\\d.*, )?\\d++ total");

    private final Set<String> unloadedFiles = new HashSet<>();
    private String file = "";
    private long failedFiles;

    @Override
    void read(String line) {
        if (line.startsWith("Tests:") && TOTALS.matcher(line).matches()) {
            total(count(line, "passed"), count(line, "failed"), count(line, "skipped", "todo"));
            unloaded = failed == 0 ? Math.max(failedFiles, unloaded) : unloaded;
            closed = true;
        } else if (line.startsWith("Test Suites:")) {
            failedFiles = count(line, "failed");
        } else if (line.startsWith("No tests found")) {
            state = line.contains("exiting with code") || line.contains("related to") ? Summary.State.EMPTY : state;
        } else if (line.equals("  ● Test suite failed to run")) {
            unloadedFiles.add(file);
            unloaded = unloadedFiles.size();
        } else if (line.startsWith("  ● ") && !line.equals("  ● Console") && !file.isEmpty()) {
            failedTests.add(file + " › " + line.substring("  ● ".length()));
        } else if (line.contains("FAIL ")) {
            Matcher heading = FILE.matcher(line);
            if (heading.matches()) {
                file = heading.group(1);
                // The totals of tests leave out a file that did not load, and those of files may be filtered away.
                failedFiles = Math.max(failedFiles, 1);
            }
        }
    }
}
