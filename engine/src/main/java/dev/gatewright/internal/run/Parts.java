package dev.gatewright.internal.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives each mix of fact types only the rules that can fire on it, and a large input gets them in {@link Layers}. */
final class Parts {
    /** With fewer, a network and a session for each layer cost more time than they save. */
    static final int FEWEST_FACTS_FOR_LAYERS = 5_000;

    /** Few enough for their matches to stay in the processor's cache. */
    static final int BATCH = 256;

    private static final int MAX_KEPT = 32;

    private record Kind(Set<String> factTypes, boolean inLayers) {}

    private final Models models;
    private final int fewestFactsForLayers;
    private final int batch;
    private final Reach reach;
    private final Map<String, String> javaNames = new HashMap<>();
    private final Recent<Kind, Plan> kept = new Recent<>(MAX_KEPT);

    Parts(Models models, int fewestFactsForLayers, int batch) {
        this.models = models;
        this.fewestFactsForLayers = fewestFactsForLayers;
        this.batch = batch;
        this.reach = new Reach(models.pack().manifest());
        models.pack().manifest().factTypes().forEach(type -> javaNames.put(type.name(), type.javaName()));
    }

    Plan planFor(Evidence evidence) {
        Set<String> given = new HashSet<>();
        evidence.types().forEach(type -> given.add(javaNames.get(type)));
        Kind kind = new Kind(reach.thatMatter(given), evidence.standing().size() >= fewestFactsForLayers);
        return kept.get(kind, () -> planFor(kind));
    }

    private Plan planFor(Kind kind) {
        Models reached = models.only(reach.from(kind.factTypes())::get);
        return kind.inLayers() ? new Layers(reached, batch) : new Sessions(reached, null);
    }
}
