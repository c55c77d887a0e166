package dev.gatewright.internal.pack;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A setting that a gate declares. Its {@code name} starts with the gate's id.
 *
 * @param of the type of a map's values, to which {@code min}, {@code max} and {@code choices} then apply
 */
public record SettingSpec(
        String name,
        Type type,
        @Nullable Type of,
        Object defaultValue,
        @Nullable BigDecimal min,
        @Nullable BigDecimal max,
        List<String> choices,
        String about) {

    /** What a setting holds. */
    public enum Type {
        INTEGER("a whole number"),
        NUMBER("a number"),
        BOOLEAN("true or false"),
        TEXT("text"),
        LIST("a list of texts, such as [\"a\", \"b\"]"),
        MAP("a map, such as {\"unit\": 1}");

        private final String wanted;

        Type(String wanted) {
            this.wanted = wanted;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final List<String> KEYS = List.of("name", "type", "of", "default", "min", "max", "choices", "about");

    /** Reads a declaration as gate.yaml and the manifest both write it. Without a {@code type}, the default gives it. */
    public static SettingSpec read(String name, Node json) {
        Node given = json.only(KEYS).get("default");
        Object fallback = given.plain();
        if (fallback == null) {
            throw json.error("the setting `" + name + "` has no `default`", "give it one");
        }
        Type type = typeOf(json.get("type"), fallback);
        SettingSpec unchecked = new SettingSpec(
                name,
                type,
                typeOfValues(type, json.get("of"), fallback),
                fallback,
                json.has("min") ? json.get("min").number() : null,
                json.has("max") ? json.get("max").number() : null,
                json.get("choices").texts(),
                json.get("about").optionalText().orElse(""));
        return unchecked.withDefault(fallback, given.place());
    }

    /** The same setting with another default, which must be valid. */
    public SettingSpec withDefault(@Nullable Object value, String place) {
        return new SettingSpec(name, type, of, accept(value, place), min, max, choices, about);
    }

    /** The value in its one canonical form, so that equal values give equal digests. */
    public Object accept(@Nullable Object value, String place) {
        Object accepted = switch (type) {
            case INTEGER, NUMBER -> value instanceof Number number ? number(number, place) : null;
            case BOOLEAN -> value instanceof Boolean ? value : null;
            case TEXT -> value instanceof String text ? choice(text, place) : null;
            case LIST -> value instanceof Collection<?> items ? texts(items) : null;
            case MAP -> value instanceof Map<?, ?> entries ? entries(entries, place) : null;
        };
        if (accepted == null) {
            throw new InputException(place, "`" + name + "` is " + Json.describe(value), "give it " + type.wanted);
        }
        return accepted;
    }

    public Map<String, @Nullable Object> toJson() {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("type", type.id());
        json.put("of", of == null ? null : of.id());
        json.put("default", defaultValue);
        json.put("min", min);
        json.put("max", max);
        json.put("choices", choices.isEmpty() ? null : choices);
        json.put("about", about);
        json.values().removeIf(value -> value == null);
        return json;
    }

    private static Type typeOf(Node declared, Object fallback) {
        if (!declared.isAbsent()) {
            List<String> ids = Arrays.stream(Type.values()).map(Type::id).toList();
            int index = ids.indexOf(declared.text().toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw declared.error(
                        "unknown type " + Spelling.quote(declared.text()), Spelling.suggest(declared.text(), ids));
            }
            return Type.values()[index];
        }
        if (fallback instanceof Map) {
            return Type.MAP;
        }
        if (fallback instanceof Number) {
            return fallback instanceof Long ? Type.INTEGER : Type.NUMBER;
        }
        return fallback instanceof Boolean ? Type.BOOLEAN : fallback instanceof List ? Type.LIST : Type.TEXT;
    }

    private static @Nullable Type typeOfValues(Type type, Node declared, Object fallback) {
        if (type != Type.MAP) {
            if (!declared.isAbsent()) {
                throw declared.error("only a map has `of`", "remove it, or write `type: map`");
            }
            return null;
        }
        Object sample = fallback instanceof Map<?, ?> entries && !entries.isEmpty()
                ? entries.values().iterator().next()
                : null;
        Type of = typeOf(declared, Objects.requireNonNullElse(sample, ""));
        if (of == Type.MAP) {
            throw declared.error("a map cannot hold maps", "give it numbers, flags, texts or lists");
        }
        return of;
    }

    private Map<String, Object> entries(Map<?, ?> given, String place) {
        Map<String, Object> entries = new TreeMap<>();
        given.forEach((key, value) -> {
            SettingSpec entry =
                    new SettingSpec(name + "." + key, Objects.requireNonNull(of), null, "", min, max, choices, about);
            entries.put(String.valueOf(key), entry.accept(value, place));
        });
        return Collections.unmodifiableMap(entries);
    }

    private @Nullable Object number(Number given, String place) {
        if (!Double.isFinite(given.doubleValue())) {
            return null;
        }
        BigDecimal value = new BigDecimal(given.toString()).stripTrailingZeros();
        if ((min != null && value.compareTo(min) < 0) || (max != null && value.compareTo(max) > 0)) {
            String range = max == null ? min + " or more" : min == null ? max + " or less" : min + " to " + max;
            throw new InputException(place, "`" + name + "` is " + given + ", out of range", "give it " + range);
        }
        boolean whole = value.scale() <= 0 && Math.abs(value.doubleValue()) < Long.MAX_VALUE;
        if (whole) {
            return value.longValue();
        }
        return type == Type.NUMBER ? value : null;
    }

    private String choice(String text, String place) {
        if (choices.isEmpty()) {
            return text;
        }
        return choices.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        place, "`" + name + "` cannot be " + Spelling.quote(text), Spelling.suggest(text, choices)));
    }

    private static @Nullable List<String> texts(Collection<?> items) {
        List<String> texts = new ArrayList<>();
        for (Object item : items) {
            if (!(item instanceof String text)) {
                return null;
            }
            texts.add(text);
        }
        return List.copyOf(texts);
    }
}
