package dev.gatewright.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes plain values (text, numbers, booleans, lists and maps) as JSON, without the start-up cost of data binding. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    /** On one line. */
    public static String write(@Nullable Object value) {
        StringWriter text = new StringWriter(128);
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            emit(json, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Each value as {@link #write} gives it, and a line feed. It closes the text. */
    public static <T> void writeLines(List<T> items, Function<T, ?> toValue, Writer text) {
        try (JsonGenerator json = FACTORY.createGenerator(text).setRootValueSeparator(null)) {
            for (T item : items) {
                emit(json, toValue.apply(item));
                json.writeRaw('\n');
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * An immutable copy that holds only JSON's kinds: an enum becomes its lower-case name and a time its ISO-8601 text.
     *
     * @throws IllegalArgumentException if JSON has no form for the value
     */
    public static @Nullable Object freeze(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return freezeEntries(map);
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> copy = new ArrayList<>(items.size());
            items.forEach(item -> copy.add(freeze(item)));
            return Collections.unmodifiableList(copy);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        if (value instanceof Integer whole) {
            return whole.longValue();
        }
        if (value instanceof Instant) {
            return value.toString();
        }
        if (value == null || value instanceof String || value instanceof Boolean || isFinite(value)) {
            return value;
        }
        throw new IllegalArgumentException("JSON has no form for " + describe(value));
    }

    /** {@link #freeze} for a map, whose order is kept. */
    public static Map<String, @Nullable Object> freezeEntries(Map<?, ?> map) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        map.forEach((key, entry) -> copy.put(String.valueOf(key), freeze(entry)));
        return Collections.unmodifiableMap(copy);
    }

    /** A value as an error message names it, such as {@code the text `1`}. */
    public static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return "the text " + Spelling.quote(text);
        }
        if (value instanceof Map || value instanceof Collection) {
            return value instanceof Map ? "an object" : "a list";
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return Spelling.quote(String.valueOf(value));
        }
        return "a " + value.getClass().getSimpleName();
    }

    private static boolean isFinite(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue());
        }
        return value instanceof Number;
    }

    private static void emit(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Long whole) {
            json.writeNumber(whole);
        } else if (isFinite(value)) {
            json.writeNumber(value.toString());
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                emit(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                emit(json, item);
            }
            json.writeEndArray();
        } else {
            emit(json, freeze(value));
        }
    }
}
