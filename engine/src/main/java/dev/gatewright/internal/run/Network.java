package dev.gatewright.internal.run;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.LimitSpec;
import dev.gatewright.internal.pack.Pack;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/** A pack's rules as Drools runs them. It is built on first use, and shared by every thread and choice of settings. */
public final class Network {
    private static final int MAX_KEPT_PARTS = 32;

    private final Models models;
    private final InputTypes inputs;
    private final List<FactType> factTypes;
    private final Map<String, String> javaNames = new HashMap<>();
    private final List<LimitSpec> limits;
    private final Sessions whole;
    private final @Nullable Reach reach;
    private final Recent<Set<String>, Sessions> parts = new Recent<>(MAX_KEPT_PARTS);

    /** Holds every rule, which suits many verdicts on facts of different types, as cases are. */
    public Network(Pack pack) {
        this(Models.load(pack));
    }

    public Network(Models models) {
        this(new Sessions(models, null), null);
    }

    private Network(Sessions whole, @Nullable Reach reach) {
        this.models = whole.models();
        this.reach = reach;
        this.inputs = new InputTypes(models.pack());
        this.factTypes = models.pack().manifest().factTypes();
        this.limits = models.pack().manifest().limits();
        this.whole = whole;
        factTypes.forEach(type -> javaNames.put(type.name(), type.javaName()));
    }

    /**
     * Gives each mix of fact types only the rules that can fire on it, so that a verdict pays for no others. The pack
     * must have passed the guard, which notes what each rule concludes.
     */
    public static Network inParts(Pack pack) {
        return new Network(new Sessions(Models.load(pack), null), new Reach(pack.manifest()));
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

    /** For facts of these types, by their names in JSON. */
    Sessions sessionsFor(Set<String> types) {
        if (reach == null) {
            return whole;
        }
        Set<String> given = new HashSet<>();
        types.forEach(type -> given.add(javaNames.get(type)));
        Set<String> matter = reach.thatMatter(given);
        return parts.get(matter, () -> new Sessions(models.only(reach.from(matter)::get), null));
    }
}
