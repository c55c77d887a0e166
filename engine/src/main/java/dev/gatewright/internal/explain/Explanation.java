package dev.gatewright.internal.explain;

import dev.gatewright.Decision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Question}, or the reasons for a whole verdict.
 *
 * @param times how many findings were given, or for a rule without one, how often it fired
 * @param reasons a tree for each of the first few, or else for each rule that did not fire
 * @param decision null unless a whole verdict is explained
 */
public record Explanation(
        String name,
        int times,
        List<Reason> reasons,
        @Nullable Decision decision) {
    private static final int FORMAT = 1;

    public Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("name", name);
        if (decision != null) {
            json.put("decision", decision.id());
        }
        json.put("fired", times);
        json.put("because", reasons.stream().map(Reason::toMap).toList());
        return json;
    }
}
