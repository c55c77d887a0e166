package dev.gatewright.internal.guard;

import dev.gatewright.internal.pack.RuleSpec;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that a rule, a function or a whole gate owns a field.
 *
 * @param field such as {@code SuiteRun.scope}
 * @param rule null unless a rule owns it
 * @param function null unless a function owns it
 */
public record Claim(
        String field,
        String gate,
        @Nullable RuleSpec rule,
        @Nullable String function,
        String place) {
    public static Claim ofRule(String field, RuleSpec rule, String place) {
        return new Claim(field, rule.gate(), rule, null, place);
    }

    public static Claim ofFunction(String field, String gate, String function, String place) {
        return new Claim(field, gate, null, function, place);
    }

    public static Claim ofGate(String field, String gate, String place) {
        return new Claim(field, gate, null, null, place);
    }

    boolean isOfAGate() {
        return rule == null && function == null;
    }

    String owner() {
        if (function != null) {
            return "the function `" + function + "` of `" + gate + "`";
        }
        return rule == null ? "the gate `" + gate + "`" : "the rule \"" + rule.name() + "\" of `" + gate + "`";
    }
}
