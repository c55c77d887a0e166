package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.outcome.Execution;
import dev.gatewright.adapters.commands.internal.outcome.Outcome;
import dev.gatewright.adapters.commands.internal.outcome.TestIds;
import dev.gatewright.adapters.commands.internal.selection.Reach;
import dev.gatewright.adapters.commands.internal.selection.Selection;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.RunEnd;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of one test or build command. Immutable. */
public final class CommandRun {
    /** What a command is for. */
    public enum Kind {
        /** It gives a {@code suite_run}. */
        TESTS,
        /** A compiler or linter, which gives a {@code build_cycle}. */
        BUILD
    }

    private static final int NO_COMMAND = -1;

    private final Execution.Result result;
    private final int position;
    private final boolean reported;
    /** Null for the scope of its command. Any other is not compared with other runs' selections. */
    private final @Nullable List<String> givenScope;

    CommandRun(Execution.Result result, int position) {
        this(result, position, false, null);
    }

    private CommandRun(Execution.Result result, int position, boolean reported, @Nullable List<String> givenScope) {
        this.result = result;
        this.position = position;
        this.reported = reported;
        this.givenScope = givenScope;
    }

    Execution.Result result() {
        return result;
    }

    /** As a full run of the tools that it shows, with no command. */
    CommandRun asFullRun() {
        return new CommandRun(
                result,
                NO_COMMAND,
                reported,
                Selection.everything(result.tools()).scope());
    }

    /** What it turned out to be. */
    public Kind kind() {
        return result.isBuild() ? Kind.BUILD : Kind.TESTS;
    }

    /** Which of the line's {@link CommandLine#commands() commands} it is, from 0. */
    public int position() {
        return position;
    }

    /** What to type in the workspace to run it again, without its pipes. */
    public String command() {
        return result.call().command().written();
    }

    /** How it ended. */
    public RunEnd end() {
        return result.outcome().end();
    }

    /** Whether it is known how its checks went. */
    public boolean hasOutcome() {
        return result.outcome().isSeen();
    }

    /** Whether something is known to have failed. */
    public boolean showsFailure() {
        return result.outcome().isRed();
    }

    /** The runners whose own lines were read in its output. */
    public List<String> runners() {
        return result.tools();
    }

    /** The entries of its fact's {@code scope}. */
    public List<String> scope() {
        return givenScope == null ? result.reach().typed().scope() : givenScope;
    }

    /** A build's errors. There is one at least unless it is green. */
    public List<BuildError> errors() {
        return result.outcome().errors();
    }

    /**
     * This run with what its reports say, unless its output shows failures that they lack. A success with no test in
     * either is an empty run.
     *
     * @param failed the tests that failed, with one for each file that did not load and each of the problems
     * @param problems why the run broke off, if it did
     */
    public CommandRun withReport(
            long passed,
            long failed,
            long skipped,
            List<String> passedTests,
            List<String> failedTests,
            List<String> problems) {
        Outcome printed = result.outcome();
        Outcome outcome = printed.withReport(passed, failed, skipped, passedTests, failedTests, problems);
        return outcome.equals(printed) ? this : new CommandRun(result.with(outcome), position, true, givenScope);
    }

    /** This build with the errors of its reports, if there are any. */
    public CommandRun withErrors(List<BuildError> errors) {
        return errors.isEmpty()
                ? this
                : with(Outcome.ofBuild(
                        hasOutcome() ? end() : RunEnd.FINISHED, result.outcome().exitCode(), errors));
    }

    /** This run as a failure whose counts cannot be believed, such as one whose report is damaged. */
    public CommandRun failing(String problem) {
        Integer exitCode = result.outcome().exitCode();
        return with(
                result.isBuild()
                        ? Outcome.ofBuild(
                                RunEnd.FINISHED,
                                exitCode,
                                List.of(BuildError.builder()
                                        .key("tool-failed")
                                        .message(problem)
                                        .build()))
                        : Outcome.bare(RunEnd.FINISHED, exitCode, List.of(problem)));
    }

    /** This run with a scope that the user gives, in place of its command's. */
    public CommandRun withScope(List<String> scope) {
        return new CommandRun(result, position, reported, List.copyOf(scope));
    }

    /** This run with each test under the id that it failed under before, where a console and a report differ. */
    public CommandRun withIdsOf(List<? extends Fact> history) {
        return result.isBuild() ? this : with(result.outcome().respelt(TestIds.failedIn(history, !reported)));
    }

    private CommandRun with(Outcome outcome) {
        return new CommandRun(result.with(outcome), position, reported, givenScope);
    }

    /** Its fact, with no revision and no times. */
    public Fact toFact() {
        return result.isBuild() ? toBuildCycle().build() : toSuiteRun().build();
    }

    /** All that was observed, as a test run, whose failures are a build's errors. The caller may add to it, and override any of it. */
    public SuiteRun.Builder toSuiteRun() {
        Outcome outcome = result.outcome();
        SuiteRun.Builder fact = SuiteRun.builder()
                .suite(label("--suite"))
                .purpose(purpose())
                .scope(scope())
                .ran(outcome.isSeen())
                .ended(outcome.end())
                .exitCode(outcome.exitCode() == null ? null : Long.valueOf(outcome.exitCode()));
        long failed = outcome.failedTests() + outcome.problems().size() + errors().size();
        if (outcome.isSeen() && (outcome.exitCode() == null || failed > 0 || outcome.passed() != null)) {
            fact.failed(failed).failedTests(orNull(outcome.failedNames())).problems(orNull(outcome.problems()));
        }
        if (outcome.passed() != null) {
            fact.passed(outcome.passed()).skipped(outcome.skipped()).passedTests(orNull(outcome.passedNames()));
        }
        if (outcome.emptyParts() > 0) {
            fact.emptyParts(outcome.emptyParts());
        }
        return position != NO_COMMAND
                ? fact.command(command())
                        .selection(givenScope == null ? result.call().narrowing() : String.join(" ", givenScope))
                        .meta(meta())
                : fact;
    }

    /**
     * All that was observed of a build. The caller may add to it, and override any of it.
     *
     * @throws IllegalStateException if it is a test run
     */
    public BuildCycle.Builder toBuildCycle() {
        if (!result.isBuild()) {
            throw new IllegalStateException("a test run is no build");
        }
        BuildCycle.Builder fact = BuildCycle.builder().drive(label("--drive")).errors(errors());
        return position != NO_COMMAND
                ? fact.scope(scope())
                        .ended(end())
                        .command(command())
                        .selection(result.call().narrowing())
                        .meta(meta())
                : fact;
    }

    /** Its fact's {@code meta}: the command, and what {@link Selections} needs to compare it with others. */
    public Map<String, Object> meta() {
        Map<String, Object> meta = new TreeMap<>(Map.of("command", command()));
        if (givenScope == null) {
            meta.put(Reach.KEY, result.reach().toJson());
        }
        if (reported) {
            meta.put(TestIds.FROM_REPORT, true);
        }
        if (!result.outcome().problems().isEmpty()) {
            meta.put("problems", result.outcome().problems());
        }
        return meta;
    }

    private @Nullable String label(String option) {
        return result.call().command().launch().labels().get(option);
    }

    private @Nullable Purpose purpose() {
        String typed = Spelling.squash(Objects.requireNonNullElse(label("--purpose"), ""));
        return Stream.of(Purpose.values())
                .filter(known -> Spelling.squash(known.name()).equals(typed))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable List<String> orNull(List<String> names) {
        return names.isEmpty() ? null : names;
    }
}
