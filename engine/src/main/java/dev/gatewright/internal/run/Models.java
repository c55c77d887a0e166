package dev.gatewright.internal.run;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.drools.model.Rule;

/**
 * Some of a pack's rules, from which any number of networks can be built. Drools' own model class would load every rule
 * of its gate, so each rule is taken from the method that was generated for it.
 */
public final class Models {
    private final Pack pack;
    private final List<RuleSpec> rules;
    private final Map<String, Map<String, Method>> methodsByGate;

    private Models(Pack pack, List<RuleSpec> rules, Map<String, Map<String, Method>> methodsByGate) {
        this.pack = pack;
        this.rules = rules;
        this.methodsByGate = methodsByGate;
    }

    public static Models load(Pack pack) {
        return new Models(pack, pack.manifest().rules(), new ConcurrentHashMap<>());
    }

    public Models reversed() {
        List<RuleSpec> backwards = new ArrayList<>(rules);
        Collections.reverse(backwards);
        return new Models(pack, backwards, methodsByGate);
    }

    /** Only the rules whose index is kept. The others' conditions are never evaluated. */
    public Models only(IntPredicate kept) {
        return new Models(
                pack, rules.stream().filter(rule -> kept.test(rule.index())).toList(), methodsByGate);
    }

    /** First to last: no rule matches what a later layer concludes. A pack with a gate of format 1 is one layer. */
    List<Models> layers() {
        if (!pack.manifest().isAllCurrent()) {
            return List.of(this);
        }
        Map<Integer, List<RuleSpec>> bySalience = new TreeMap<>(Comparator.reverseOrder());
        rules.forEach(rule -> bySalience
                .computeIfAbsent(rule.salience(), unseen -> new ArrayList<>())
                .add(rule));
        return bySalience.values().stream()
                .map(layer -> new Models(pack, layer, methodsByGate))
                .toList();
    }

    Pack pack() {
        return pack;
    }

    List<RuleSpec> rules() {
        return rules;
    }

    /** Loads the rules' classes. Names and order come from the manifest, since no gate's classes know the others. */
    public List<Rule> all() {
        return rules.stream()
                .map(rule -> Networks.placed(generated(rule), RuleSpec.compiledName(rule.index()), rule.salience()))
                .toList();
    }

    private Rule generated(RuleSpec rule) {
        try {
            Method method = methodsByGate
                    .computeIfAbsent(rule.gate(), this::methodsOf)
                    .get(pack.manifest().methodOf(rule));
            return (Rule) Objects.requireNonNull(method, rule.name()).invoke(null);
        } catch (ReflectiveOperationException | LinkageError failure) {
            throw new RulesException(
                    rule.place(), "the compiled rules do not load: " + failure, "build or install Gatewright again");
        }
    }

    private Map<String, Method> methodsOf(String gate) {
        String model = pack.manifest().models().stream()
                .filter(name -> name.startsWith(GateSpec.packageOf(gate) + "."))
                .findFirst()
                .orElseThrow();
        return Networks.ruleMethods(model, pack.classes());
    }
}
