package dev.gatewright.internal.run;

import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** Which of a pack's rules can fire, given the types of the facts. It errs only towards keeping a rule. */
final class Reach {
    private final Manifest manifest;
    /** The types that nothing but the caller and the rules' known conclusions can supply. */
    private final Set<String> traced = new HashSet<>();
    /** The fact types that some rule needs. */
    private final Set<String> telling = new HashSet<>();

    Reach(Manifest manifest) {
        this.manifest = manifest;
        if (manifest.isAllCurrent()) {
            manifest.factTypes().forEach(type -> traced.add(type.javaName()));
            manifest.rules().forEach(rule -> telling.addAll(rule.needs()));
            telling.retainAll(traced);
            manifest.rules().forEach(rule -> traced.addAll(rule.concludes()));
        }
    }

    /** Those of these fact types, by Java name, whose presence lets some rule fire. */
    Set<String> thatMatter(Set<String> factTypes) {
        Set<String> matter = new HashSet<>(factTypes);
        matter.retainAll(telling);
        return matter;
    }

    /** The indexes of the rules. */
    BitSet from(Set<String> factTypes) {
        Set<String> absent = new HashSet<>(traced);
        absent.removeAll(factTypes);
        BitSet reached = new BitSet();
        for (boolean grew = true; grew; ) {
            grew = false;
            for (RuleSpec rule : manifest.rules()) {
                if (!reached.get(rule.index()) && !needsAny(rule, absent)) {
                    reached.set(rule.index());
                    rule.concludes().forEach(absent::remove);
                    grew = true;
                }
            }
        }
        return reached;
    }

    private static boolean needsAny(RuleSpec rule, Set<String> types) {
        for (String needed : rule.needs()) {
            if (types.contains(needed)) {
                return true;
            }
        }
        return false;
    }
}
