package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.View;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.facts.RunEnd;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads from a test command's evidence what happened. */
final class TestOutcome {
    private final Evidence evidence;
    private final Summary summary;
    private final boolean whole;

    private TestOutcome(Evidence evidence) {
        this.evidence = evidence;
        this.summary = evidence.summary();
        this.whole = evidence.view() == View.WHOLE;
    }

    static Outcome of(Evidence evidence) {
        return new TestOutcome(evidence).outcome();
    }

    private Outcome outcome() {
        if (evidence.interrupted() || summary.says(Meaning.INTERRUPTED)) {
            return counted(RunEnd.INTERRUPTED, List.of("it was interrupted"));
        }
        Optional<RunEnd> never = evidence.neverBegan();
        if (never.isPresent()) {
            return uncounted(never.get());
        }
        if (summary.failedTests() == 0 && isRefused()) {
            return uncounted(RunEnd.REFUSED);
        }
        List<String> problems = problems();
        if (summary.failedTests() > 0 || !problems.isEmpty()) {
            return counted(endOfFailure(), problems);
        }
        if (summary.isSilent()) {
            return silent();
        }
        return summary.hasResult() ? withoutFailure() : withoutResult();
    }

    private boolean isRefused() {
        boolean passes = summary.hasResult() && !summary.showsNoPass() && !summary.says(Meaning.FAILURE);
        return !summary.unknownTargets().isEmpty()
                ? summary.loadFailures().isEmpty()
                : summary.says(Meaning.REFUSAL) && !passes;
    }

    /** A line that says only that something failed counts where nothing else did. A filter that selects nothing gets one too. */
    private List<String> problems() {
        List<String> problems = new ArrayList<>(summary.loadFailures());
        problems.addAll(summary.problems());
        if (problems.isEmpty() && summary.failedTests() == 0) {
            summary.failureLine()
                    .filter(line -> !(summary.says(Meaning.EMPTY) && summary.showsNoPass()))
                    .or(() -> evidence.wrapperFailure().filter(line -> !summary.showsNoPass()))
                    .ifPresent(problems::add);
        }
        return problems;
    }

    private RunEnd endOfFailure() {
        boolean noTestRan = summary.failedTests() == 0 && (!summary.hasResult() || summary.showsNoPass());
        if (!summary.loadFailures().isEmpty()
                && (noTestRan
                        || (summary.failedTests() == 0 && summary.problems().isEmpty()))) {
            return RunEnd.LOAD_FAILED;
        }
        if (summary.isUnfinished() && whole) {
            return RunEnd.CRASHED;
        }
        boolean stops = evidence.call().stopsAtFailure()
                || evidence.share().started.stream().anyMatch(Call::stopsAtFailure);
        return summary.failedTests() > 0 && (stops || summary.says(Meaning.STOPPED_EARLY))
                ? RunEnd.STOPPED_EARLY
                : RunEnd.FINISHED;
    }

    private Outcome silent() {
        boolean known = !evidence.call().startsOthers();
        if (summary.wrapperSays(Meaning.EMPTY)) {
            return empty();
        }
        if (evidence.succeeded()) {
            boolean quiet = Stream.concat(Stream.of(evidence.call()), evidence.share().started.stream())
                    .anyMatch(call ->
                            call.role() == Call.Role.TESTS && !call.startsOthers() && call.does(Usage.Purpose.QUIET));
            boolean believed = quiet || (!whole && (known || summary.wrapperSays(Meaning.SUCCESS)));
            return uncounted(believed ? RunEnd.FINISHED : whole ? RunEnd.UNREAD : RunEnd.UNSEEN);
        }
        // A known runner would have reported a failed test, had it reached one.
        boolean unloaded = known
                && !evidence.complaints().saysFailed()
                && (evidence.complaints().exception() || (evidence.failed() && whole && !evidence.printedNothing()));
        if (unloaded) {
            return Outcome.bare(
                    RunEnd.LOAD_FAILED, evidence.exitCode(), List.of("it stopped with an error before any test ran"));
        }
        if (evidence.failed() || (!whole && summary.wrapperSays(Meaning.SUCCESS))) {
            return uncounted(RunEnd.FINISHED);
        }
        return uncounted(whole && !evidence.printedNothing() ? RunEnd.UNREAD : RunEnd.UNSEEN);
    }

    private Outcome withoutResult() {
        if (evidence.failed()) {
            return uncounted(whole ? RunEnd.CRASHED : RunEnd.FINISHED);
        }
        // A runner that exits with 0 halfway was stopped by a test, and skipped the rest.
        boolean believed = !whole && (evidence.succeeded() || summary.wrapperSays(Meaning.SUCCESS));
        return uncounted(believed ? RunEnd.FINISHED : RunEnd.UNSEEN);
    }

    private Outcome withoutFailure() {
        boolean partial = !whole && comesInParts();
        if (summary.showsNoPass() && !partial) {
            return empty();
        }
        // The parts that were cut off had tests, unless a name picked none.
        boolean mayBeEmpty = summary.showsNoPass() && evidence.call().picksByName();
        if (mayBeEmpty || (evidence.exitCode() == null && evidence.mayHideFailure())) {
            return uncounted(RunEnd.UNSEEN);
        }
        return counted(RunEnd.FINISHED, List.of());
    }

    private boolean comesInParts() {
        return evidence.call().does(Usage.Purpose.SEVERAL) || summary.comesInParts();
    }

    /** Runners exit with an error when a filter selects nothing. As a failure, no rerun of that filter could clear it. */
    private Outcome empty() {
        return new Outcome(
                RunEnd.FINISHED, null, 0L, 0, summary.skipped(), List.of(), List.of(), List.of(), 0, List.of());
    }

    private Outcome uncounted(RunEnd end) {
        return Outcome.bare(end, evidence.exitCode(), List.of());
    }

    private Outcome counted(RunEnd end, List<String> problems) {
        Long passed = evidence.share().shared || (!whole && comesInParts()) ? null : summary.passed(whole);
        List<String> passedNames = summary.passedNames();
        return new Outcome(
                end,
                evidence.exitCode(),
                passed,
                summary.failedTests(),
                summary.skipped(),
                passed != null && passed == passedNames.size() ? passedNames : List.of(),
                summary.failedNames(),
                problems,
                summary.emptyRuns(),
                List.of());
    }
}
