package dev.gatewright.audit.listing;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON Schema of one fact, as Gatewright writes it. */
final class FactSchema {
    private FactSchema() {}

    static Map<String, Object> of(List<FactType> types) {
        Map<String, Object> definitions = new LinkedHashMap<>();
        types.forEach(type -> definitions.put(type.name(), definition(type)));

        Map<String, Object> common = new LinkedHashMap<>();
        common.put("type", Map.of("enum", definitions.keySet()));
        common.put("ref", with(typed("string"), "description", "A path or URL of the retained evidence."));
        common.put("meta", with(typed("object"), "description", "Whatever the writer wants to keep."));

        Map<String, Object> schema = new LinkedHashMap<>();
        schema.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        schema.put("title", "A Gatewright fact");
        schema.put("type", "object");
        schema.put("required", List.of("type"));
        schema.put("properties", common);
        // With oneOf, a validator would report one wrong field as a failure of every type.
        schema.put("allOf", types.stream().map(FactSchema::branch).toList());
        schema.put("unevaluatedProperties", false);
        schema.put("$defs", definitions);
        return schema;
    }

    private static Map<String, Object> branch(FactType type) {
        Map<String, Object> branch = new LinkedHashMap<>();
        branch.put("if", Map.of("properties", Map.of("type", Map.of("const", type.name()))));
        branch.put("then", Map.of("$ref", "#/$defs/" + type.name()));
        return branch;
    }

    private static Map<String, Object> definition(FactType type) {
        return with(object(type.fields()), "description", type.about());
    }

    private static Map<String, Object> object(List<Field> fields) {
        Map<String, Object> properties = new LinkedHashMap<>();
        fields.forEach(field -> properties.put(field.name(), property(field)));
        Map<String, Object> schema = typed("object");
        schema.put(
                "required",
                fields.stream().filter(Field::isRequired).map(Field::name).toList());
        return with(schema, "properties", properties);
    }

    private static Map<String, Object> property(Field field) {
        Map<String, Object> schema = switch (field.kind()) {
            case TEXT, NAME, PATH -> field.isRequired() ? with(typed("string"), "minLength", 1) : typed("string");
            case CHOICE -> with(typed("string"), "enum", field.choices());
            case TIME -> with(typed("string"), "format", "date-time");
            case WHOLE -> typed("integer");
            case NUMBER -> typed("number");
            case FLAG -> typed("boolean");
            case TEXTS -> with(typed("array"), "items", typed("string"));
            case ERRORS ->
                with(typed("array"), "items", with(object(BuildError.fields()), "additionalProperties", false));
        };
        field.minimum().ifPresent(least -> schema.put("minimum", least));
        field.defaultValue().ifPresent(value -> schema.put("default", value));
        return with(schema, "description", field.about());
    }

    private static Map<String, Object> typed(String type) {
        return with(new LinkedHashMap<>(), "type", type);
    }

    private static Map<String, Object> with(Map<String, Object> schema, String keyword, Object value) {
        schema.put(keyword, value);
        return schema;
    }
}
