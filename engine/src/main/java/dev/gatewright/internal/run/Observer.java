package dev.gatewright.internal.run;

import dev.gatewright.Finding;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;

/** Watches one verdict being reached, for coverage, mutation and explanation. */
public interface Observer {
    /** A fact entered the rules as {@code object}, which differs from it only for an {@code @input} type. */
    default void given(Fact fact, Object object) {}

    /** A rule matched these facts, conclusions and accumulated values. False keeps it from firing. */
    default boolean firing(RuleSpec rule, List<Object> matched) {
        return true;
    }

    /** The rule that is firing inserted a conclusion. */
    default void concluded(Object conclusion) {}

    /** The rule that fired last gave a finding, which modes and waivers have not touched yet. */
    default void found(Finding finding) {}
}
