package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.Places;
import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What a rule takes from other rules and gives to them: conclusions, as {@code gate.Name}, and the steps of chains.
 *
 * @param counts those of {@code matches} that must be complete before it fires, since it asks for their absence, count
 *     or latest; each with the place that asks
 */
record Flow(Set<String> matches, Map<String, String> counts, Set<String> inserts) {
    static Flow read(Node json, Places places) {
        return new Flow(
                Set.copyOf(json.get("matches").texts()),
                places.local(json.get("counts")),
                Set.copyOf(json.get("inserts").texts()));
    }

    Map<String, Object> toJson(Places places) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("matches", matches.stream().sorted().toList());
        json.put("counts", places.portable(counts));
        json.put("inserts", inserts.stream().sorted().toList());
        return json;
    }

    /** Stands for the mark that one rule of a chain leaves. */
    static String step(String chain, int step) {
        return chain + "@" + step;
    }

    static boolean isStep(String name) {
        return name.contains("@");
    }
}
