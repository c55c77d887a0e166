package dev.gatewright.internal.pack;

import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A fact type that a pack declares with {@code @input}.
 *
 * @param className the class that Drools generates for it
 */
public record InputSpec(String gate, String className, FactType type) {
    public static InputSpec read(Node json) {
        List<Field> fields = new ArrayList<>();
        List<Field> key = new ArrayList<>();
        for (Node entry : json.get("fields").items()) {
            Field.Kind kind = Field.Kind.valueOf(entry.get("kind").text().toUpperCase(Locale.ROOT));
            Field required =
                    Field.of(entry.get("name").text(), kind, entry.get("about").text());
            Field field = entry.get("required").flag() ? required : required.optional();
            fields.add(field);
            if (entry.get("key").flag()) {
                key.add(field);
            }
        }
        FactType type =
                FactType.custom(json.get("type").text(), json.get("about").text(), fields, key);
        return new InputSpec(json.get("gate").text(), json.get("class").text(), type);
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", type.name());
        json.put("gate", gate);
        json.put("class", className);
        json.put("about", type.about());
        json.put("fields", type.fields().stream().map(this::toJson).toList());
        return json;
    }

    private Map<String, Object> toJson(Field field) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", field.name());
        json.put("kind", field.kind());
        json.put("required", field.isRequired());
        json.put("key", type.key().orElse(List.of()).contains(field));
        json.put("about", field.about());
        return json;
    }
}
