package dev.gatewright.audit.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gatewright.json.JsonText;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A setting's value for people, in a form that {@code --set} takes. */
public final class SettingValues {
    private SettingValues() {}

    /** A list or map has a space after each comma, so that a long one can wrap. */
    public static String show(@Nullable Object value) {
        return value instanceof String text && !text.isEmpty() ? text : json(value);
    }

    /** From one value to another. Of a list or map, only the items that come and go, unless none does. */
    public static String showChange(Object before, Object after) {
        List<String> added = itemsOnlyIn(after, before);
        List<String> removed = itemsOnlyIn(before, after);
        if ((added.isEmpty() && removed.isEmpty()) || hasItems(before) != hasItems(after)) {
            return show(before) + " -> " + show(after);
        }
        return Stream.of(Map.entry("adds ", added), Map.entry("removes ", removed))
                .filter(items -> !items.getValue().isEmpty())
                .map(items -> items.getKey() + String.join(", ", items.getValue()))
                .collect(joining("; "));
    }

    /** The items of a list, or the entries of a map, that another lacks. Any other value has none. */
    public static List<String> itemsOnlyIn(Object value, Object other) {
        Set<String> others = itemsOf(other).collect(toSet());
        return itemsOf(value).filter(item -> !others.contains(item)).toList();
    }

    private static boolean hasItems(Object value) {
        return value instanceof Collection || value instanceof Map;
    }

    private static Stream<String> itemsOf(Object value) {
        if (value instanceof Map<?, ?> entries) {
            return entries.entrySet().stream().map(entry -> show(entry.getKey()) + ": " + show(entry.getValue()));
        }
        return value instanceof Collection<?> items ? items.stream().map(SettingValues::show) : Stream.empty();
    }

    private static String json(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(SettingValues::json).collect(joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> entries) {
            return entries.entrySet().stream()
                    .map(entry -> json(entry.getKey()) + ": " + json(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        return JsonText.line(value);
    }
}
