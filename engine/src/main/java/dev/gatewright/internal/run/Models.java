package dev.gatewright.internal.run;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.model.impl.RuleImpl;

/** A pack's loaded rules, from which any number of networks can be built. */
public final class Models {
    private final Pack pack;
    private final List<Model> all;

    private Models(Pack pack, List<Model> all) {
        this.pack = pack;
        this.all = all;
    }

    public static Models load(Pack pack) {
        return load(pack, pack.manifest().models());
    }

    static Models load(Pack pack, List<String> names) {
        List<Model> models = new ArrayList<>();
        for (String name : names) {
            try {
                models.add(pack.classes()
                        .loadClass(name)
                        .asSubclass(Model.class)
                        .getConstructor()
                        .newInstance());
            } catch (ReflectiveOperationException | LinkageError failure) {
                throw new RulesException(
                        name, "the compiled rules do not load: " + failure, "build or install Gatewright again");
            }
        }
        Models compiled = new Models(pack, models);
        return new Models(
                pack,
                compiled.withRules(
                        rules -> rules.stream().map(compiled::withSalience).toList()));
    }

    /** The order comes from the manifest, so that a gate's classes stay the same whatever gates stand beside it. */
    private Rule withSalience(Rule rule) {
        int salience =
                pack.manifest().rules().get(RuleSpec.indexOf(rule.getName())).salience();
        return new RuleImpl(
                rule.getPackage(),
                rule.getName(),
                rule.getUnit(),
                rule.getView(),
                rule.getDefaultConsequence(),
                Map.of(Rule.Attribute.SALIENCE, salience),
                rule.getMetaData());
    }

    public Models reversed() {
        return new Models(pack, backwards(withRules(Models::backwards)));
    }

    /** Only the rules whose index is kept. The others' conditions are never evaluated. */
    public Models only(IntPredicate kept) {
        return new Models(
                pack,
                withRules(rules -> rules.stream()
                        .filter(rule -> kept.test(RuleSpec.indexOf(rule.getName())))
                        .toList()));
    }

    Pack pack() {
        return pack;
    }

    public List<Model> all() {
        return all;
    }

    private List<Model> withRules(UnaryOperator<List<Rule>> change) {
        List<Model> copies = new ArrayList<>();
        for (Model model : all) {
            ModelImpl copy = new ModelImpl(model.getName())
                    .withRules(change.apply(model.getRules()))
                    .withGlobals(model.getGlobals());
            model.getTypeMetaDatas().forEach(copy::addTypeMetaData);
            copies.add(copy);
        }
        return copies;
    }

    private static <T> List<T> backwards(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}
