package dev.gatewright.adapters.reports.internal.summaries;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a runner's output says.
 *
 * @param passed null unless it is a count of tests that any other run of the runner would give alike
 * @param failed failed tests, and files that failed to load
 * @param passedTests empty unless it is complete
 * @param unknownTargets the labels that the runner could not find
 * @param packages go's packages, each with whether it failed
 */
public record Summary(
        State state,
        @Nullable Long passed,
        long failed,
        long skipped,
        List<String> passedTests,
        List<String> failedTests,
        List<String> unknownTargets,
        Map<String, Boolean> packages) {
    /** The summary of output in which nothing was recognised. */
    public static final Summary SILENT =
            new Summary(State.SILENT, null, 0, 0, List.of(), List.of(), List.of(), Map.of());

    /** Of two runs in one output, the state that is later in this list stands for both. */
    public enum State {
        SILENT,
        /** The runner refused a path, a label or an option. */
        MISDIRECTED,
        /** It ended well, and no test passed. */
        EMPTY,
        PASSED,
        /** What is there passed, but the runner has no closing line that speaks for all of it. */
        PASSED_SO_FAR,
        /** It started, and its end is missing. */
        UNFINISHED,
        /** Code failed to compile or load, and no test ran. */
        BROKEN,
        FAILED
    }

    /** Runs as one. None of them may be silent. */
    static Summary sum(List<Summary> runs) {
        if (runs.size() < 2) {
            return runs.isEmpty() ? SILENT : runs.get(0);
        }
        Long passed = 0L;
        for (Summary run : runs) {
            passed = passed == null || run.passed == null ? null : Long.valueOf(passed + run.passed);
        }
        List<String> passedTests = union(runs, Summary::passedTests);
        return new Summary(
                Collections.max(runs.stream().map(Summary::state).toList()),
                passed,
                runs.stream().mapToLong(Summary::failed).sum(),
                runs.stream().mapToLong(Summary::skipped).sum(),
                passed != null && passed == passedTests.size() ? passedTests : List.of(),
                union(runs, Summary::failedTests),
                union(runs, Summary::unknownTargets),
                runs.stream()
                        .map(Summary::packages)
                        .filter(listed -> !listed.isEmpty())
                        .findFirst()
                        .orElse(Map.of()));
    }

    /** Only that something failed, for one of the targets of a run. */
    public Summary bare() {
        return new Summary(state, null, failed, 0, List.of(), List.of(), List.of(), Map.of());
    }

    /** Without the count of passes, for a summary that several commands share. */
    public Summary uncounted() {
        Long none = state == State.EMPTY ? passed : null;
        return new Summary(state, none, failed, skipped, List.of(), failedTests, unknownTargets, packages);
    }

    private static List<String> union(List<Summary> runs, Function<Summary, List<String>> names) {
        return runs.stream().map(names).flatMap(List::stream).distinct().toList();
    }
}
