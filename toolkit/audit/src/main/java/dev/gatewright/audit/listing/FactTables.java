package dev.gatewright.audit.listing;

import static dev.gatewright.audit.internal.Markdown.code;
import static dev.gatewright.audit.internal.Markdown.text;
import static java.util.stream.Collectors.joining;

import dev.gatewright.audit.internal.Markdown;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.json.JsonText;
import java.util.List;

/** Fact types in words, for people. */
final class FactTables {
    private FactTables() {}

    /** A section of Markdown for each type. */
    static String sections(List<FactType> types) {
        return types.stream()
                .map(type -> "### " + code(type.name()) + "\n\n" + describe(type))
                .collect(joining("\n"));
    }

    /** One type in Markdown: what it records, whether it is an event or a state, and its fields. */
    static String describe(FactType type) {
        String kind = type.key().map(FactTables::state).orElse("An event.");
        boolean holdsErrors = type.fields().stream().anyMatch(field -> field.kind() == Field.Kind.ERRORS);
        return (text(type.about()) + " " + kind).strip() + "\n"
                + table(type.fields())
                + (holdsErrors ? "\nEach error has these fields.\n" + table(BuildError.fields()) : "");
    }

    /** What a field holds, and whether it may be left out. */
    static String holds(Field field) {
        String kind = switch (field.kind()) {
            case TEXT -> "text";
            case NAME -> "name";
            case PATH -> "path";
            case CHOICE -> "one of " + String.join(", ", field.choices());
            case TIME -> "time";
            case WHOLE ->
                "whole number" + field.minimum().map(least -> " from " + least).orElse("");
            case NUMBER -> "number";
            case FLAG -> "true or false";
            case TEXTS -> "list of texts";
            case ERRORS -> "list of errors";
        };
        return field.isRequired() ? kind + "; required" : kind;
    }

    private static String state(List<Field> key) {
        return key.isEmpty()
                ? "A state: only the latest counts."
                : key.stream().map(field -> code(field.name())).collect(joining(" and ", "A state, keyed by ", "."));
    }

    private static String table(List<Field> fields) {
        List<List<String>> rows = fields.stream()
                .map(field -> List.of(
                        code(field.name()),
                        text(holds(field)),
                        field.defaultValue()
                                .map(value -> code(JsonText.line(value)))
                                .orElse(""),
                        text(field.about())))
                .toList();
        return rows.isEmpty() ? "" : "\n" + Markdown.table(List.of("field", "holds", "default", "meaning"), rows);
    }
}
