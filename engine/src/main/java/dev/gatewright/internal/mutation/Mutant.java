package dev.gatewright.internal.mutation;

import dev.gatewright.Mutants.Kind;
import dev.gatewright.internal.pack.RuleSpec;

/**
 * One rule with one mistake in it.
 *
 * @param line of the rule's file
 * @param change the mistake, such as {@code without `count > 0`}
 * @param drl the whole rule with that mistake; empty if the rule is dropped
 */
public record Mutant(RuleSpec rule, Kind kind, int line, String change, String drl) {

    static Mutant dropping(RuleSpec rule) {
        return new Mutant(rule, Kind.RULE, rule.line(), "without the rule", "");
    }
}
