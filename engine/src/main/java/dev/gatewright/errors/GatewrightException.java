package dev.gatewright.errors;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gatewright could not decide. A caller must never treat this as {@code allow}. */
public abstract class GatewrightException extends RuntimeException {
    private final List<Problem> problems;

    GatewrightException(List<Problem> problems, @Nullable Throwable cause) {
        super(problems.stream().map(Problem::toString).collect(joining("\n")), cause);
        this.problems = List.copyOf(problems);
    }

    /** At least one problem. The message has one line for each. */
    public List<Problem> problems() {
        return problems;
    }
}
