package dev.gatewright.internal.mutation;

import dev.gatewright.internal.pack.RuleSpec;

/**
 * One rule with one mistake in it.
 *
 * @param line of the rule's file
 * @param change the mistake, such as {@code without `count > 0`}
 * @param drl the whole rule with that mistake; empty if the rule is dropped
 */
public record Mutant(RuleSpec rule, Kind kind, int line, String change, String drl) {
    /** The mistakes that are tried. */
    public enum Kind {
        /** The rule is dropped. */
        RULE,
        /** A pattern, {@code not}, {@code exists} or {@code eval} is dropped. */
        CONDITION,
        /** A constraint is dropped, or one side of its {@code ||} or {@code &&}. */
        CONSTRAINT,
        /** A comparison gains or loses its boundary. */
        BOUNDARY
    }

    static Mutant dropping(RuleSpec rule) {
        return new Mutant(rule, Kind.RULE, rule.line(), "without the rule", "");
    }
}
