package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.selection.Reach;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.RunEnd;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one call.
 *
 * @param exitCode its own, where that says how its checks went
 * @param passed null unless it is a count that any other run of the same tests would give alike
 * @param problems the failures that are no test's
 */
public record Outcome(
        RunEnd end,
        @Nullable Integer exitCode,
        @Nullable Long passed,
        long failedTests,
        long skipped,
        List<String> passedNames,
        List<String> failedNames,
        List<String> problems,
        long emptyParts,
        List<BuildError> errors) {
    private static final Set<RunEnd> NO_OUTCOME =
            EnumSet.of(RunEnd.REFUSED, RunEnd.NOT_FOUND, RunEnd.NOT_STARTED, RunEnd.UNSEEN, RunEnd.UNREAD);

    /** One with no counts. */
    public static Outcome bare(RunEnd end, @Nullable Integer exitCode, List<String> problems) {
        return new Outcome(end, exitCode, null, 0, 0, List.of(), List.of(), problems, 0, List.of());
    }

    public static Outcome ofBuild(RunEnd end, @Nullable Integer exitCode, List<BuildError> errors) {
        return new Outcome(end, exitCode, null, 0, 0, List.of(), List.of(), List.of(), 0, errors);
    }

    /** Whether it is known how its checks went. */
    public boolean isSeen() {
        return !NO_OUTCOME.contains(end);
    }

    public boolean isRed() {
        return isSeen()
                && (failedTests > 0 || !problems.isEmpty() || !errors.isEmpty() || (exitCode != null && exitCode != 0));
    }

    /** With a report's counts and ids, unless the output shows failures that it lacks. */
    public Outcome withReport(
            long passes,
            long failures,
            long skips,
            List<String> passedIds,
            List<String> failedIds,
            List<String> causes) {
        boolean holdsTests = passes + failures + skips > 0;
        boolean uncounted = passed == null && (end == RunEnd.UNREAD || (end == RunEnd.FINISHED && !isRed()));
        if (failures < failedTests || !(holdsTests || uncounted)) {
            return this;
        }
        // A report has a case for a file that did not load, and none for a coverage floor.
        long unnamed = failures - failedIds.size();
        List<String> all = causes.isEmpty() ? problems : causes;
        return new Outcome(
                isSeen() ? end : RunEnd.FINISHED,
                exitCode,
                passes,
                failures - Math.min(unnamed, all.size()),
                skips,
                passedIds,
                failedIds,
                all,
                emptyParts,
                errors);
    }

    /** With other ids for some of its tests. */
    public Outcome respelt(List<String> known) {
        Map<String, String> ids = TestIds.respellings(
                Stream.concat(passedNames.stream(), failedNames.stream()).collect(Collectors.toSet()), known);
        UnaryOperator<List<String>> respell = names ->
                names.stream().map(name -> ids.getOrDefault(name, name)).toList();
        return new Outcome(
                end,
                exitCode,
                passed,
                failedTests,
                skipped,
                respell.apply(passedNames),
                respell.apply(failedNames),
                problems,
                emptyParts,
                errors);
    }

    public Reach.Result result() {
        if (!isSeen() || (!isRed() && passed != null && passed == 0)) {
            return Reach.Result.NO_OUTCOME;
        }
        if (end == RunEnd.LOAD_FAILED) {
            return Reach.Result.LOAD_FAILED;
        }
        return failedTests > 0 ? Reach.Result.TESTS_FAILED : isRed() ? Reach.Result.FAILED : Reach.Result.PASSED;
    }
}
