package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Printing;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.facts.BuildError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the output of one command says: its runners' tallies, and those of the task runners that started them. */
public final class Summary {
    private static final int MAX_PROBLEM_LENGTH = 160;
    private static final int MAX_UNLISTED_ERRORS = 10_000;

    private final List<Tally> own;
    private final List<Tally> wrappers;

    /** {@code kind} is that of the runners whose results count. */
    public Summary(List<Tally> tallies, Runner.Kind kind) {
        List<Tally> runs = tallies.stream().filter(tally -> isOwn(tally, kind)).toList();
        // A line that a test may have printed, such as a bare "OK", is no run beside a real one.
        this.own = runs.stream().anyMatch(Tally::isDistinctive)
                ? runs.stream()
                        .filter(tally -> tally.isDistinctive() || fails(tally))
                        .toList()
                : runs;
        this.wrappers = tallies.stream().filter(tally -> !isOwn(tally, kind)).toList();
    }

    private static boolean isOwn(Tally tally, Runner.Kind kind) {
        return tally.runner().kind() == kind && !tally.runner().startsOthers();
    }

    private static boolean fails(Tally tally) {
        return tally.failedTests() > 0 || !tally.failureLine.isEmpty() || !tally.problems.isEmpty();
    }

    /** Whether no line of a runner of its kind was read. */
    public boolean isSilent() {
        return own.isEmpty();
    }

    /** The runners of its kind that printed. */
    public List<Runner> runners() {
        return own.stream().map(Tally::runner).distinct().toList();
    }

    /** Whether a runner of its kind said this. */
    public boolean says(Meaning meaning) {
        return own.stream().anyMatch(tally -> tally.said.contains(meaning));
    }

    /** Whether a task runner said this. */
    public boolean wrapperSays(Meaning meaning) {
        return wrappers.stream().anyMatch(tally -> tally.runner().startsOthers() && tally.said.contains(meaning));
    }

    /** Whether every run reached its result. */
    public boolean hasResult() {
        return own.stream().anyMatch(Tally::hasResult) && !isUnfinished();
    }

    public boolean isUnfinished() {
        return !own.stream().allMatch(Tally::isBetweenRuns);
    }

    /** Whether each run's count of failures was shown, so that no missing line can hold another. */
    public boolean showsAllFailures() {
        return own.stream()
                .allMatch(tally -> tally.isClosed()
                        ? tally.hasFinalCount() || tally.said.contains(Meaning.SUCCESS)
                        : tally.has(Printing.Count.FAILED));
    }

    /** Whether a summary that lists its failures first is shown from its start. */
    public boolean showsSummaryWhole() {
        return own.stream()
                .allMatch(tally -> !tally.runner().printing().has(Meaning.SUMMARY_START)
                        || tally.said.contains(Meaning.SUMMARY_START));
    }

    /** Whether it comes in parts, of which a cut may have lost some. */
    public boolean comesInParts() {
        return own.stream().anyMatch(tally -> tally.prefixed)
                || Stream.concat(own.stream(), wrappers.stream())
                        .anyMatch(tally -> tally.runner()
                                        .usage()
                                        .options(Usage.Purpose.SEVERAL)
                                        .always()
                                && tally.isDistinctive());
    }

    /** Null unless every run gave a count. */
    public @Nullable Long passed(boolean whole) {
        List<Tally> runs = own.stream().filter(Tally::hasResult).toList();
        long sum = 0;
        for (Tally run : runs) {
            Long passed = run.passed(whole);
            if (passed == null && !isEmpty(run)) {
                return null;
            }
            sum += Objects.requireNonNullElse(passed, 0L);
        }
        return runs.isEmpty() ? null : Long.valueOf(sum);
    }

    /** Whether it shows a result, and no test that passed. */
    public boolean showsNoPass() {
        return own.stream().anyMatch(Summary::isEmpty)
                && own.stream().filter(Tally::hasResult).allMatch(Summary::isEmpty);
    }

    /** How many of several whole runs ran no test. */
    public long emptyRuns() {
        return own.stream()
                .filter(tally -> tally.isClosed() && isEmpty(tally) && !fails(tally) && tally.skipped() == 0)
                .count();
    }

    private static boolean isEmpty(Tally tally) {
        Long passed = tally.passed(true);
        return passed == null
                ? tally.said.contains(Meaning.EMPTY) && !tally.said.contains(Meaning.PART_PASSED)
                : passed == 0;
    }

    public long failedTests() {
        return own.stream().mapToLong(Tally::failedTests).sum();
    }

    public long skipped() {
        return own.stream().mapToLong(Tally::skipped).sum();
    }

    public List<String> passedNames() {
        Set<String> failed = new HashSet<>(failedNames());
        return all(tally -> tally.names.passed()).stream()
                .filter(name -> !failed.contains(name))
                .toList();
    }

    /** None of a run that names more than it counts, since some of those passed on a retry. */
    public List<String> failedNames() {
        return all(tally -> tally.names.failed().size() <= tally.failedTests() ? tally.names.failed() : List.of());
    }

    public List<String> loadFailures() {
        return all(tally -> tally.loadFailures.stream()
                .map(what -> what.contains(" ") ? printed(what) : quoted(what) + " did not load")
                .toList());
    }

    /** Failures that are no test's, such as a coverage floor that was not met. */
    public List<String> problems() {
        return all(tally -> tally.problems.stream().map(Summary::printed).toList());
    }

    /** The first line by which a runner of its kind says only that something failed. */
    public Optional<String> failureLine() {
        return firstFailure(own.stream());
    }

    /** The same of a task runner. */
    public Optional<String> wrapperFailureLine() {
        return firstFailure(wrappers.stream().filter(tally -> tally.runner().startsOthers()));
    }

    private static Optional<String> firstFailure(Stream<Tally> tallies) {
        return tallies.map(tally -> tally.failureLine)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .map(Summary::printed);
    }

    public List<String> unknownTargets() {
        return all(tally -> tally.unknownTargets);
    }

    /** The parts that it lists, such as go's packages, or only those that failed. */
    public List<String> parts(boolean onlyFailed) {
        return all(tally -> tally.parts.keySet().stream()
                .filter(part -> !onlyFailed || tally.parts.getOrDefault(part, false))
                .toList());
    }

    /** The errors that are listed, and one without a name for each that is only counted. */
    public List<BuildError> errors() {
        List<BuildError> errors = new ArrayList<>();
        for (Tally tally : own) {
            List<BuildError> listed = tally.errors.toErrors();
            errors.addAll(listed);
            long unlisted = Math.min(tally.count(Printing.Count.FAILED) - listed.size(), MAX_UNLISTED_ERRORS);
            errors.addAll(Collections.nCopies(
                    (int) Math.max(0, unlisted),
                    BuildError.builder()
                            .key("not-shown")
                            .message("it is counted, and not shown")
                            .build()));
        }
        return errors;
    }

    private List<String> all(Function<Tally, Collection<String>> part) {
        return own.stream().map(part).flatMap(Collection::stream).distinct().toList();
    }

    private static String printed(String line) {
        return "it printed " + quoted(line);
    }

    /** In backticks, so that a program's words cannot pass for ours in a prompt. */
    private static String quoted(String text) {
        String shown = text.length() > MAX_PROBLEM_LENGTH ? text.substring(0, MAX_PROBLEM_LENGTH) + "…" : text;
        return "`" + shown.replace('`', '\'') + "`";
    }
}
