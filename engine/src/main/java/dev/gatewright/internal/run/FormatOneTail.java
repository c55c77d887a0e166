package dev.gatewright.internal.run;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The rules from the first of format 1 on. They make no layers, since such a rule may feed one of a higher salience.
 */
final class FormatOneTail {
    private FormatOneTail() {}

    /** The indexes of the rules: none without a gate of format 1, and all if the tail could feed a rule before it. */
    static BitSet of(Manifest manifest) {
        int first = manifest.rules().stream()
                .filter(rule -> !manifest.gate(rule.gate()).isCurrent())
                .mapToInt(RuleSpec::salience)
                .max()
                .orElse(Integer.MIN_VALUE);
        BitSet tail = new BitSet();
        manifest.rules().forEach(rule -> tail.set(rule.index(), rule.salience() <= first));
        if (!tail.isEmpty() && feedsAnEarlierRule(manifest, tail)) {
            tail.set(0, manifest.rules().size());
        }
        return tail;
    }

    /** The order knows only the conclusions that follow a {@code new} in a consequence or a function. */
    private static boolean feedsAnEarlierRule(Manifest manifest, BitSet tail) {
        Set<String> facts = new HashSet<>(List.of(Fact.class.getSimpleName()));
        manifest.factTypes().forEach(type -> facts.add(type.javaName()));
        Set<String> made = new HashSet<>();
        tail.stream().forEach(index -> made.addAll(manifest.rules().get(index).concludes()));
        return manifest.rules().stream()
                .filter(rule -> !tail.get(rule.index()))
                .flatMap(rule -> rule.matches().stream())
                .anyMatch(type -> type.contains(".") ? made.contains(type) : !facts.contains(type));
    }
}
