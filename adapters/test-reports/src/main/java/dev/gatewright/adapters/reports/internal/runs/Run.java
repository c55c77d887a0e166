package dev.gatewright.adapters.reports.internal.runs;

import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.summaries.Summary;
import dev.gatewright.facts.SuiteRun;
import org.jspecify.annotations.Nullable;

/**
 * What became of the tests that one command selected.
 *
 * @param exitCode the runner's own, where the command line lets it through
 */
public record Run(
        Selection selection,
        Result result,
        Summary summary,
        @Nullable Integer exitCode) {
    /** What the output and the exit code show together. */
    public enum Result {
        /** The runner is missing, refused its arguments, or was not asked to run tests. */
        NOT_RUN,
        /** Both the outcome and the exit code were hidden. */
        UNKNOWN,
        /** It exited with an error before it reported on any test. */
        ABORTED,
        /** It reported that code failed to compile or load, and ran no test. */
        BROKEN,
        EMPTY,
        FAILED,
        PASSED
    }

    /** A run that is known by its output alone. */
    public static Run of(Selection selection, Summary summary) {
        return new Run(selection, resultOf(summary.state()), summary, null);
    }

    static Result resultOf(Summary.State state) {
        return switch (state) {
            case SILENT, UNFINISHED -> Result.UNKNOWN;
            case MISDIRECTED -> Result.NOT_RUN;
            case EMPTY -> Result.EMPTY;
            case PASSED, PASSED_SO_FAR -> Result.PASSED;
            case BROKEN -> Result.BROKEN;
            case FAILED -> Result.FAILED;
        };
    }

    /** Whether there is an outcome to record. */
    public boolean ran() {
        return result != Result.NOT_RUN && result != Result.UNKNOWN;
    }

    /** Sets the scope, {@code ran}, the exit code, the counts and the ids. */
    public SuiteRun.Builder describe(SuiteRun.Builder fact) {
        fact.scope(selection.scope()).ran(ran());
        // Runners exit with an error when a filter selects nothing. As a failure, no rerun could clear that.
        if (exitCode != null && result != Result.EMPTY) {
            fact.exitCode(exitCode.longValue());
        }
        if (ran() && (exitCode == null || summary.failed() > 0 || summary.passed() != null)) {
            fact.failed(summary.failed()).failedTests(summary.failedTests().isEmpty() ? null : summary.failedTests());
        }
        if (ran() && summary.passed() != null) {
            fact.passed(summary.passed())
                    .skipped(summary.skipped())
                    .passedTests(summary.passedTests().isEmpty() ? null : summary.passedTests());
        }
        return fact;
    }
}
