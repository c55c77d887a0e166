package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Complaints;
import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.View;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.facts.RunEnd;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of how one call went.
 *
 * @param view how much of its output is left
 * @param exitCode its own, where the command line lets it through
 * @param interrupted whether a signal or a timeout ended it
 * @param ifSilent how it ended if nothing shows that it began; null if it must have begun
 */
record Evidence(
        Share share,
        Summary summary,
        View view,
        @Nullable Integer exitCode,
        boolean interrupted,
        @Nullable RunEnd ifSilent,
        Complaints complaints,
        boolean printedNothing) {
    private static final Set<Integer> CANNOT_START = Set.of(126, 127);

    Call call() {
        return share.call;
    }

    boolean succeeded() {
        return exitCode != null && exitCode == 0;
    }

    boolean failed() {
        return exitCode != null && exitCode != 0;
    }

    /** Whether this call, or one that it echoed, behaves so. */
    boolean anyDoes(Usage.Purpose purpose) {
        return call().does(purpose) || share.started.stream().anyMatch(inner -> inner.does(purpose));
    }

    /** Whether each tool that it is or started is a compiler. */
    boolean onlyCompiles() {
        List<Call> tools = call().startsOthers() ? share.started : List.of(call());
        return !tools.isEmpty() && tools.stream().map(Call::runner).allMatch(tool -> tool != null && tool.compiles());
    }

    /** A task runner's line that says something failed, unless the exit code says that a test only printed it. */
    Optional<String> wrapperFailure() {
        return succeeded() ? Optional.empty() : summary.wrapperFailureLine();
    }

    /** Why it never reached its work, if it did not. */
    Optional<RunEnd> neverBegan() {
        if (call().does(Usage.Purpose.RUNS_NOTHING)) {
            return Optional.of(RunEnd.NOT_STARTED);
        }
        if (succeeded() || !summary.isSilent()) {
            return Optional.empty();
        }
        if (complaints.notFound()
                || (exitCode != null && CANNOT_START.contains(exitCode))
                || summary.wrapperSays(Meaning.UNKNOWN_TARGET)) {
            return Optional.of(RunEnd.NOT_FOUND);
        }
        return summary.wrapperSays(Meaning.REFUSAL) || complaints.refused()
                ? Optional.of(RunEnd.REFUSED)
                : Optional.ofNullable(ifSilent);
    }

    /** Whether the lines that are missing could have reported a failure that the rest does not. */
    boolean mayHideFailure() {
        boolean several = call().does(Usage.Purpose.SEVERAL) || summary.comesInParts();
        return switch (view) {
            case WHOLE, FAILURES -> false;
            // Only a last word on standard error tells of an earlier part's failure.
            case END ->
                anyDoes(Usage.Purpose.NO_RECAP)
                        || summary.runners().stream()
                                .anyMatch(runner -> runner.usage()
                                        .options(Usage.Purpose.NO_RECAP)
                                        .always())
                        || (anyDoes(Usage.Purpose.KEEPS_GOING)
                                && call().command().plumbing().errorsDropped())
                        || !summary.showsSummaryWhole();
            case SOME ->
                (several && !summary.says(Meaning.SUCCESS))
                        || !summary.showsAllFailures()
                        || !summary.showsSummaryWhole();
        };
    }
}
