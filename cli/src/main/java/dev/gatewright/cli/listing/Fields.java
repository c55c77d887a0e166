package dev.gatewright.cli.listing;

import dev.gatewright.facts.Field;

/** Puts the fields of fact types into words. */
public final class Fields {
    private Fields() {}

    /** What a field holds, and whether it may be left out. */
    public static String holds(Field field) {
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
}
