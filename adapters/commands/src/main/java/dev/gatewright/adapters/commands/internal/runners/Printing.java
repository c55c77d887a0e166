package dev.gatewright.adapters.commands.internal.runners;

import java.util.List;
import java.util.Map;

/**
 * What a runner prints. docs/adapters/runners.md explains each part.
 *
 * @param counts where the numbers stand in a line of totals
 * @param testId a test's id, from {@code {name}} and {@code {file}}
 * @param failingLine a line that it prints when a test fails, which tells whether a {@code grep} would have kept one
 * @param hides the runners whose lines it passes on, and counts itself
 * @param nests whether its tests may print whole runs of it
 * @param countsLoadFailures whether its count of failures includes the files that did not load
 */
public record Printing(
        List<LinePattern> lines,
        Map<Count, List<LinePattern>> counts,
        String testId,
        String failingLine,
        List<String> hides,
        boolean nests,
        boolean countsLoadFailures) {
    /** A number in the totals. */
    public enum Count {
        PASSED,
        FAILED,
        SKIPPED,
        TOTAL
    }

    public boolean has(Meaning meaning) {
        return lines.stream().anyMatch(line -> line.meaning() == meaning);
    }
}
