package dev.gatewright.internal.run;

import dev.gatewright.errors.JudgmentException;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out which rule a failure came from. Conditions are evaluated between firings, so it is not always the last. */
final class RuleFailure {
    private final Pack pack;
    private Throwable cause;
    private @Nullable RuleSpec blamed;

    RuleFailure(Pack pack, Throwable failure, @Nullable RuleSpec firedLast) {
        this.pack = pack;
        this.cause = failure;
        for (Throwable link = failure; link != null; link = link.getCause()) {
            cause = link;
            blamed = pack.manifest()
                    .ruleLabelledIn(String.valueOf(link.getMessage()))
                    .orElse(blamed);
        }
        if (blamed == null && Arrays.stream(cause.getStackTrace()).noneMatch(Networks::evaluatesConditions)) {
            blamed = firedLast;
        }
    }

    JudgmentException refusal(Deadline deadline) {
        String place = blamed == null ? "" : pack.source().file(blamed.file()).place(blamed.line());
        if (cause instanceof Deadline.Passed) {
            return deadline.refusal(place);
        }
        String who = blamed == null
                ? "a condition" + gate().map(id -> " of `" + id + "`").orElse("")
                : "the rule \"" + blamed.name() + "\"";
        String what = cause.getClass().getSimpleName() + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        return new JudgmentException(
                new Problem(place, who + " failed (" + what + ")", "fix it, and add these facts to its cases"), cause);
    }

    private Optional<String> gate() {
        return pack.manifest().gateIds().stream()
                .filter(id -> cameThrough(GateSpec.packageOf(id) + "."))
                .findFirst();
    }

    private boolean cameThrough(String classPrefix) {
        return Arrays.stream(cause.getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith(classPrefix));
    }
}
