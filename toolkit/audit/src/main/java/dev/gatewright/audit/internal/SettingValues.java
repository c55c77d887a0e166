package dev.gatewright.audit.internal;

import static java.util.stream.Collectors.joining;

import dev.gatewright.json.JsonText;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A setting's value for people, in a form that {@code --set} takes. */
public final class SettingValues {
    private SettingValues() {}

    /** A list or map has a space after each comma, so that a long one can wrap. */
    public static String show(@Nullable Object value) {
        return value instanceof String text && !text.isEmpty() ? text : json(value);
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
