package dev.gatewright.adapters.reports.internal.summaries;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

    /** This run and another as one. */
    public Summary plus(Summary other) {
        if (state == State.SILENT || other.state == State.SILENT) {
            return state == State.SILENT ? other : this;
        }
        Long sum = passed == null || other.passed == null ? null : Long.valueOf(passed + other.passed);
        List<String> bothPassed = both(passedTests, other.passedTests);
        return new Summary(
                state.compareTo(other.state) > 0 ? state : other.state,
                sum,
                failed + other.failed,
                skipped + other.skipped,
                sum != null && sum == bothPassed.size() ? bothPassed : List.of(),
                both(failedTests, other.failedTests),
                both(unknownTargets, other.unknownTargets),
                packages.isEmpty() ? other.packages : packages);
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

    private static List<String> both(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
