package dev.gatewright.internal.run;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.Pack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;

/** A pack's rules as Drools runs them. Costly to build, and shared by every thread and every choice of settings. */
public final class Network {
    private final Pack pack;
    private final InputTypes inputs;
    private final KieBase base;
    private final Sessions sessions;

    public Network(Pack pack) {
        this(pack, false);
    }

    private Network(Pack pack, boolean reversed) {
        this.pack = pack;
        this.inputs = new InputTypes(pack);
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, pack.classes());
        configuration.setOption(KieBaseMutabilityOption.DISABLED);
        InternalKnowledgeBase built = KieBaseBuilder.createKieBaseFromModel(models(pack, reversed), configuration);
        CrossJoins.obeyTheDeadline(built);
        base = built;
        sessions = new Sessions(base);
    }

    /** The same rules in the opposite order. A verdict that this changes rests on file order and lacks a salience. */
    public static Network reversed(Pack pack) {
        return new Network(pack, true);
    }

    public Pack pack() {
        return pack;
    }

    /** For inspecting the joins. */
    public KieBase base() {
        return base;
    }

    InputTypes inputs() {
        return inputs;
    }

    Sessions sessions() {
        return sessions;
    }

    private static List<Model> models(Pack pack, boolean reversed) {
        List<Model> models = new ArrayList<>();
        for (String name : pack.manifest().models()) {
            try {
                Model model = pack.classes()
                        .loadClass(name)
                        .asSubclass(Model.class)
                        .getConstructor()
                        .newInstance();
                models.add(reversed ? 0 : models.size(), reversed ? reversed(model) : model);
            } catch (ReflectiveOperationException | LinkageError failure) {
                throw new RulesException(
                        name, "the compiled rules do not load: " + failure, "build or install Gatewright again");
            }
        }
        return models;
    }

    private static Model reversed(Model model) {
        List<Rule> rules = new ArrayList<>(model.getRules());
        Collections.reverse(rules);
        ModelImpl copy = new ModelImpl(model.getName()).withRules(rules).withGlobals(model.getGlobals());
        model.getTypeMetaDatas().forEach(copy::addTypeMetaData);
        return copy;
    }
}
