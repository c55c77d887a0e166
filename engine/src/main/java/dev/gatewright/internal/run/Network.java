package dev.gatewright.internal.run;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.LimitSpec;
import dev.gatewright.internal.pack.Pack;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/** A pack's rules as Drools runs them. It is built on first use, and shared by every thread and choice of settings. */
public final class Network {
    private final Models models;
    private final InputTypes inputs;
    private final List<FactType> factTypes;
    private final List<LimitSpec> limits;
    private final Sessions whole;
    private final @Nullable Parts parts;

    /** Holds every rule, which suits many verdicts on facts of different types, as cases are. */
    public Network(Pack pack) {
        this(Models.load(pack));
    }

    public Network(Models models) {
        this(new Sessions(models, null), null);
    }

    private Network(Sessions whole, @Nullable Parts parts) {
        this.models = whole.models();
        this.parts = parts;
        this.inputs = new InputTypes(models.pack());
        this.factTypes = models.pack().manifest().factTypes();
        this.limits = models.pack().manifest().limits();
        this.whole = whole;
    }

    /**
     * Pays only for the {@link Parts} that each verdict needs. The pack must have passed the guard, which notes what each
     * rule concludes.
     */
    public static Network inParts(Pack pack) {
        return inParts(pack, Parts.FEWEST_FACTS_FOR_LAYERS, Parts.BATCH);
    }

    /** For tests: as for a large input, in batches so small that a few facts fill several. */
    public static Network inLayers(Pack pack) {
        return inParts(pack, 0, 2);
    }

    private static Network inParts(Pack pack, int fewestFactsForLayers, int batch) {
        Models models = Models.load(pack);
        return new Network(new Sessions(models, null), new Parts(models, fewestFactsForLayers, batch));
    }

    /** With the pack's rules as another builder has compiled them, for a second opinion. */
    public static Network over(KieBase built, Pack pack) {
        return new Network(new Sessions(Models.load(pack), built), null);
    }

    /** The same rules in the opposite order. A verdict that this changes rests on the order of the files. */
    public static Network reversed(Pack pack) {
        return new Network(Models.load(pack).reversed());
    }

    public Pack pack() {
        return models.pack();
    }

    /** Of every rule, for inspecting the joins. */
    public KieBase base() {
        return whole.base();
    }

    InputTypes inputs() {
        return inputs;
    }

    List<FactType> factTypes() {
        return factTypes;
    }

    List<LimitSpec> limits() {
        return limits;
    }

    Plan planFor(Evidence evidence) {
        return parts == null ? whole : parts.planFor(evidence);
    }
}
