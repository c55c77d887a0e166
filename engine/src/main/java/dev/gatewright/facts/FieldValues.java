package dev.gatewright.facts;

import dev.gatewright.internal.text.Json;
import dev.gatewright.text.PathText;
import dev.gatewright.text.Spelling;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Converts a field's value between what a caller gives, what a fact keeps, and JSON. */
final class FieldValues {
    /** A name or path: JSON keeps it as given, and rules compare it folded. */
    record Folded(String given, String folded) {}

    private final String owner;
    private final Field field;

    FieldValues(String owner, Field field) {
        this.owner = owner;
        this.field = field;
    }

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static Object toJson(Object kept) {
        if (kept instanceof Folded text) {
            return text.given();
        }
        if (kept instanceof Enum<?> constant) {
            return nameOf(constant);
        }
        if (kept instanceof BuildError error) {
            return error.values.addTo(new LinkedHashMap<>());
        }
        if (kept instanceof List<?> items && !items.isEmpty() && items.get(0) instanceof BuildError) {
            return items.stream().map(FieldValues::toJson).toList();
        }
        return kept instanceof Instant ? kept.toString() : kept;
    }

    Object accept(Object given) {
        return switch (field.kind()) {
            case TEXT -> text(given);
            case NAME -> new Folded(text(given), foldName(text(given)));
            case PATH -> new Folded(text(given), PathText.fold(text(given)));
            case CHOICE -> choice(given);
            case TIME -> time(given);
            case WHOLE -> whole(given);
            case NUMBER -> number(given);
            case FLAG -> as(Boolean.class, given, "true or false");
            case TEXTS, ERRORS -> list(given);
        };
    }

    private static String foldName(String name) {
        String folded = name.toLowerCase(Locale.ROOT).replace('-', '_');
        return folded.equals("cancelled") ? "canceled" : folded;
    }

    private String text(Object given) {
        return as(String.class, given, "text in quotes");
    }

    private Enum<?> choice(Object given) {
        String name = given instanceof Enum<?> constant ? constant.name() : text(given);
        String folded = foldName(name);
        for (Enum<?> constant : field.constants()) {
            if (constant.name().equalsIgnoreCase(folded)) {
                return constant;
            }
        }
        throw invalid("cannot be " + Spelling.quote(name), Spelling.suggest(name, field.choices()));
    }

    private Instant time(Object given) {
        if (given instanceof Instant time) {
            return time;
        }
        String wanted = "an ISO-8601 time with an offset, such as 2026-08-01T10:00:00Z";
        try {
            // RFC 3339 allows a space for the T, and Python prints one.
            return OffsetDateTime.parse(as(String.class, given, wanted).replace(' ', 'T'))
                    .toInstant();
        } catch (DateTimeParseException notATime) {
            throw mistyped(given, wanted);
        }
    }

    private Long whole(Object given) {
        long value = given instanceof Integer small ? small.longValue() : as(Long.class, given, "a whole number");
        long least = field.minimum().orElse(Long.MIN_VALUE);
        if (value < least) {
            throw invalid("is " + value, "give it " + least + " or more");
        }
        return value;
    }

    private Double number(Object given) {
        double value = as(Number.class, given, "a number").doubleValue();
        if (!Double.isFinite(value)) {
            throw mistyped(given, "a finite number");
        }
        return value + 0.0; // -0.0 becomes 0.0, which it must tie with
    }

    private List<Object> list(Object given) {
        boolean texts = field.kind() == Field.Kind.TEXTS;
        String wanted = texts ? "a list of texts" : "a list of objects";
        List<Object> items = new ArrayList<>();
        for (Object item : as(Collection.class, given, wanted)) {
            if (texts ? item instanceof String : item instanceof BuildError) {
                items.add(item);
            } else if (!texts && item instanceof Map<?, ?> fields) {
                items.add(buildError(fields, items.size() + 1));
            } else {
                throw invalid("holds " + Json.describe(item), "give it " + wanted);
            }
        }
        return List.copyOf(items);
    }

    private BuildError buildError(Map<?, ?> fields, int position) {
        try {
            return new BuildError(BuildError.SHAPE.accept(fields));
        } catch (InvalidFieldException inside) {
            var problem = inside.problems().get(0);
            throw invalid("is wrong at item " + position + ": " + problem.problem(), problem.fix());
        }
    }

    private <T> T as(Class<T> type, Object given, String wanted) {
        if (!type.isInstance(given)) {
            throw mistyped(given, wanted);
        }
        return type.cast(given);
    }

    private InvalidFieldException mistyped(Object given, String wanted) {
        return invalid("is " + Json.describe(given), "give it " + wanted);
    }

    private InvalidFieldException invalid(String problem, String fix) {
        return new InvalidFieldException(field.name(), "`" + owner + "." + field.name() + "` " + problem, fix);
    }
}
