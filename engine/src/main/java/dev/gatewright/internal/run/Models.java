package dev.gatewright.internal.run;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.drools.model.DSL;
import org.drools.model.Rule;
import org.kie.api.KieBase;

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

    /** First to last: no rule matches what a later layer concludes. Only for rules of format 2. */
    List<Models> layers() {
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

    /** The names of the settings that the rules match. */
    Set<String> settings() {
        Set<String> names = new HashSet<>();
        rules.forEach(rule -> names.addAll(rule.settings()));
        return names;
    }

    /** The classes of what the rules conclude. */
    List<Class<?>> conclusions() {
        List<Class<?>> classes = new ArrayList<>();
        for (RuleSpec rule : rules) {
            for (String conclusion : rule.concludes()) {
                try {
                    classes.add(pack.classes().loadClass(GateSpec.classOf(conclusion)));
                } catch (ClassNotFoundException failure) {
                    throw notLoaded(rule, failure);
                }
            }
        }
        return classes;
    }

    KieBase build() {
        return Networks.build(
                all(), DSL.globalOf(Findings.class, "gates", "findings"), pack.classes(), Deadline::check);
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
            throw notLoaded(rule, failure);
        }
    }

    private static RulesException notLoaded(RuleSpec rule, Throwable failure) {
        return new RulesException(
                rule.place(), "the compiled rules do not load: " + failure, "build or install Gatewright again");
    }

    private Map<String, Method> methodsOf(String gate) {
        String model = pack.manifest().models().stream()
                .filter(name -> name.startsWith(GateSpec.packageOf(gate) + "."))
                .findFirst()
                .orElseThrow();
        return Networks.ruleMethods(model, pack.classes());
    }
}
