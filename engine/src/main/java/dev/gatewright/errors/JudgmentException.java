package dev.gatewright.errors;

import dev.gatewright.internal.api.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule threw, or the rules ran past their deadline. Later calls are not affected. */
public final class JudgmentException extends GatewrightException {
    /** One problem, and the failure behind it. */
    @Internal
    public JudgmentException(Problem problem, @Nullable Throwable cause) {
        super(List.of(problem), cause);
    }
}
