package dev.gatewright.internal.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The answer to a {@link Question}.
 *
 * @param times how many findings were given, or for a rule without one, how often it fired
 * @param reasons a tree for each of the first few, or else for each rule that did not fire
 */
public record Explanation(String name, int times, List<Reason> reasons) {
    private static final int FORMAT = 1;

    public Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("name", name);
        json.put("fired", times);
        json.put("because", reasons.stream().map(Reason::toMap).toList());
        return json;
    }
}
