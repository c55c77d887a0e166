package dev.gatewright.internal.run;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.drools.model.DSL;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.model.impl.RuleImpl;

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

    Pack pack() {
        return pack;
    }

    List<RuleSpec> rules() {
        return rules;
    }

    /** Loads the rules' classes. */
    public List<Model> all() {
        Map<String, ModelImpl> byGate = new LinkedHashMap<>();
        for (RuleSpec rule : rules) {
            byGate.computeIfAbsent(GateSpec.packageOf(rule.gate()), name -> new ModelImpl(name))
                    .addRule(compiled(rule));
        }
        List<Model> models = new ArrayList<>();
        models.add(new ModelImpl("gates").addGlobal(DSL.globalOf(Findings.class, "gates", "findings")));
        models.addAll(byGate.values());
        return models;
    }

    /** The order comes from the manifest, so that a gate's classes stay the same whatever gates stand beside it. */
    private Rule compiled(RuleSpec spec) {
        Rule rule = generated(spec);
        return new RuleImpl(
                rule.getPackage(),
                RuleSpec.compiledName(spec.index()),
                rule.getUnit(),
                rule.getView(),
                rule.getDefaultConsequence(),
                Map.of(Rule.Attribute.SALIENCE, spec.salience()),
                rule.getMetaData());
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

    /** Drools spreads them over classes that are numbered from 0. */
    private Map<String, Method> methodsOf(String gate) {
        String model = pack.manifest().models().stream()
                .filter(name -> name.startsWith(GateSpec.packageOf(gate) + "."))
                .findFirst()
                .orElseThrow();
        Map<String, Method> methods = new HashMap<>();
        for (int part = 0; ; part++) {
            try {
                for (Method method :
                        pack.classes().loadClass(model + "RuleMethods" + part).getMethods()) {
                    methods.put(method.getName(), method);
                }
            } catch (ClassNotFoundException pastTheLast) {
                return methods;
            }
        }
    }
}
