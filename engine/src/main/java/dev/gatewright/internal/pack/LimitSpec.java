package dev.gatewright.internal.pack;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How many distinct values of a field a gate can judge, for a gate whose cost grows faster than their number. A list
 * counts as a set.
 *
 * @param field such as {@code SuiteRun.scope}
 * @param per the field of the same type for each of whose values they are counted
 */
public record LimitSpec(String field, String per, long maxDistinct, String unit, String fix) {
    private static final List<String> KEYS = List.of("field", "per", "max_distinct", "unit", "fix");

    /** Reads an entry of {@code limits} as gate.yaml and the manifest both write it. */
    public static LimitSpec read(Node json) {
        json.only(KEYS);
        return new LimitSpec(
                json.get("field").text(),
                json.get("per").text(),
                json.get("max_distinct").whole(),
                json.get("unit").text(),
                json.get("fix").text());
    }

    /** Refuses facts that pass this limit. */
    public void check(List<? extends Fact> facts) {
        if (facts.size() <= maxDistinct) {
            return;
        }
        String type = field.substring(0, field.indexOf('.'));
        String counted = Spelling.snake(field.substring(type.length() + 1));
        String key = Spelling.snake(per);
        Map<String, Set<@Nullable Object>> seen = new HashMap<>();
        for (Fact fact : facts) {
            if (fact.type().javaName().equals(type)) {
                Map<String, Object> json = fact.toMap();
                String group = String.valueOf(json.get(key));
                Object value = json.get(counted);
                Set<@Nullable Object> values = seen.computeIfAbsent(group, unseen -> new HashSet<>());
                values.add(value instanceof Collection<?> items ? Set.copyOf(items) : value);
                if (values.size() > maxDistinct) {
                    throw new InputException(
                            key + " " + Spelling.quote(group),
                            "it passes the limit of " + maxDistinct + " " + unit,
                            fix);
                }
            }
        }
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("field", field);
        json.put("per", per);
        json.put("max_distinct", maxDistinct);
        json.put("unit", unit);
        json.put("fix", fix);
        return json;
    }
}
