package dev.gatewright.internal.run;

import dev.gatewright.internal.pack.LimitSpec;
import dev.gatewright.internal.pack.Pack;
import java.util.List;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;

/** A pack's rules as Drools runs them. Costly to build, and shared by every thread and every choice of settings. */
public final class Network {
    private final Pack pack;
    private final InputTypes inputs;
    private final List<LimitSpec> limits;
    private final KieBase base;
    private final Sessions sessions;

    public Network(Pack pack) {
        this(Models.load(pack));
    }

    public Network(Models models) {
        this.pack = models.pack();
        this.inputs = new InputTypes(pack);
        this.limits = pack.manifest().limits();
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, pack.classes());
        configuration.setOption(KieBaseMutabilityOption.DISABLED);
        InternalKnowledgeBase built = KieBaseBuilder.createKieBaseFromModel(models.all(), configuration);
        TimedJoins.obeyTheDeadline(built);
        base = built;
        sessions = new Sessions(base);
    }

    /** The same rules in the opposite order. A verdict that this changes rests on the order of the files. */
    public static Network reversed(Pack pack) {
        return new Network(Models.load(pack).reversed());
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

    List<LimitSpec> limits() {
        return limits;
    }

    Sessions sessions() {
        return sessions;
    }
}
