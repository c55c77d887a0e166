package dev.gatewright.adapters.reports.builds;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.util.ArrayList;
import java.util.List;

/** The errors in a compiler's output, gathered line by line. */
final class CompilerLog {
    private final List<BuildError> errors = new ArrayList<>();
    private long leastErrors;
    private boolean ended;

    void add(BuildError error) {
        errors.add(error);
    }

    /** The compiler's last word: it found at least so many errors. */
    void end(long count) {
        leastErrors = Math.max(leastErrors, count);
        ended = true;
    }

    /** A watching compiler starts again, and only its last round counts. */
    void restart() {
        errors.clear();
        leastErrors = 0;
        ended = false;
    }

    List<BuildError> errors() {
        return errors.isEmpty() && leastErrors > 0
                ? List.of(Errors.toolFailed("the build failed, and its errors are not shown"))
                : errors;
    }

    /** Without an exit code, silence may as well be a compiler that never ran. */
    List<Fact> toFacts(Input input, String tool) {
        if (errors.isEmpty() && !ended) {
            throw new InputException(
                    input.name() + ":1",
                    "it shows neither an error of " + tool + " nor a finished build",
                    "record the build with `gatewright run --as build`, which sees the exit code");
        }
        return Errors.cycle(input, errors());
    }
}
