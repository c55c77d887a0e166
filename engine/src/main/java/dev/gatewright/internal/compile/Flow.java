package dev.gatewright.internal.compile;

import java.util.Map;
import java.util.Set;

/**
 * What a rule takes from other rules and gives to them: conclusions, as {@code gate.Name}, and the steps of chains.
 *
 * @param counts those of {@code matches} that must be complete before it fires, since it asks for their absence, count
 *     or latest; each with the place that asks
 */
record Flow(Set<String> matches, Map<String, String> counts, Set<String> inserts) {
    /** Stands for the mark that one rule of a chain leaves. */
    static String step(String chain, int step) {
        return chain + "@" + step;
    }

    static boolean isStep(String name) {
        return name.contains("@");
    }
}
