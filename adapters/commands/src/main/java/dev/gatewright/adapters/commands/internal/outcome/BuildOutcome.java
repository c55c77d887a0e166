package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.View;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.RunEnd;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads from the evidence of a compiler or linter what happened. */
final class BuildOutcome {
    private BuildOutcome() {}

    /** An outcome that is not green has an error, so that no rule can take it for green. */
    static Outcome of(Evidence evidence) {
        Summary summary = evidence.summary();
        Integer code = evidence.exitCode();
        if (evidence.interrupted()) {
            return failure(RunEnd.INTERRUPTED, code, "interrupted", "the build was interrupted");
        }
        RunEnd red = evidence.onlyCompiles() ? RunEnd.LOAD_FAILED : RunEnd.FINISHED;
        Optional<RunEnd> never = evidence.neverBegan()
                .or(() -> Optional.of(RunEnd.REFUSED)
                        .filter(refused -> summary.says(Meaning.REFUSAL) && !evidence.succeeded()));
        if (never.isPresent()) {
            return never.get() == RunEnd.UNSEEN
                    ? unseen()
                    : failure(never.get(), code, "tool-failed", "the tool did not run");
        }
        if (!summary.errors().isEmpty()) {
            return Outcome.ofBuild(red, code, summary.errors());
        }
        Optional<String> said = summary.failureLine().or(evidence::wrapperFailure);
        if (said.isPresent() || evidence.failed()) {
            return failure(
                    red,
                    code,
                    "tool-failed",
                    said.orElse("the command exited with " + code + ", and no error was recognised"));
        }
        return evidence.succeeded() || showsGreen(evidence)
                ? Outcome.ofBuild(RunEnd.FINISHED, code, List.of())
                : unseen();
    }

    /** With no exit code: it says so, or it is a tool that is silent when all is well and nothing speaks of an error. */
    private static boolean showsGreen(Evidence evidence) {
        Summary summary = evidence.summary();
        if (summary.says(Meaning.SUCCESS) || summary.wrapperSays(Meaning.SUCCESS) || summary.hasResult()) {
            return true;
        }
        return evidence.anyDoes(Usage.Purpose.QUIET)
                && (evidence.view() == View.WHOLE
                        || (evidence.view() == View.END && !evidence.anyDoes(Usage.Purpose.NO_RECAP)))
                && !evidence.call().command().plumbing().errorsDropped()
                && !evidence.complaints().saysAnythingWrong();
    }

    private static Outcome unseen() {
        return failure(RunEnd.UNSEEN, null, "outcome-unseen", "neither its result nor its exit code was shown");
    }

    private static Outcome failure(RunEnd end, @Nullable Integer code, String key, String message) {
        return Outcome.ofBuild(
                end,
                code,
                List.of(BuildError.builder().key(key).message(message).build()));
    }
}
