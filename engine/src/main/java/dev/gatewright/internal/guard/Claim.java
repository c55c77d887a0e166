package dev.gatewright.internal.guard;

import dev.gatewright.internal.pack.RuleSpec;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that a rule, or a whole gate, owns a field.
 *
 * @param field such as {@code SuiteRun.scope}
 * @param rule null when the gate owns it
 */
public record Claim(String field, String gate, @Nullable RuleSpec rule, String place) {
    boolean covers(RuleSpec reader) {
        return rule == null ? reader.gate().equals(gate) : reader.index() == rule.index();
    }

    String owner() {
        return rule == null ? "the gate `" + gate + "`" : "the rule \"" + rule.name() + "\" of `" + gate + "`";
    }
}
