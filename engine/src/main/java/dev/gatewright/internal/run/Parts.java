package dev.gatewright.internal.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each mix of fact types only the rules that can fire on it. A large input gets them one layer at a time: most of a
 * session's memory is its joins, and those of a layer that has fired are of no more use.
 */
final class Parts {
    /** With fewer, a session for each layer costs more time than the memory is worth. */
    static final int FEWEST_FACTS_FOR_LAYERS = 5_000;

    private static final int MAX_KEPT = 32;

    private record Kind(Set<String> factTypes, boolean large) {}

    private final Models models;
    private final int fewestFactsForLayers;
    private final Reach reach;
    private final Map<String, String> javaNames = new HashMap<>();
    private final Recent<Kind, List<Sessions>> kept = new Recent<>(MAX_KEPT);

    Parts(Models models, int fewestFactsForLayers) {
        this.models = models;
        this.fewestFactsForLayers = fewestFactsForLayers;
        this.reach = new Reach(models.pack().manifest());
        models.pack().manifest().factTypes().forEach(type -> javaNames.put(type.name(), type.javaName()));
    }

    List<Sessions> stagesFor(Evidence evidence) {
        Set<String> given = new HashSet<>();
        evidence.types().forEach(type -> given.add(javaNames.get(type)));
        Kind kind = new Kind(reach.thatMatter(given), evidence.standing().size() >= fewestFactsForLayers);
        return kept.get(kind, () -> stagesFor(kind));
    }

    private List<Sessions> stagesFor(Kind kind) {
        Models reached = models.only(reach.from(kind.factTypes())::get);
        List<Models> stages = kind.large() ? reached.layers() : List.of(reached);
        return stages.stream().map(stage -> new Sessions(stage, null)).toList();
    }
}
