package dev.gatewright.text;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.text.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A JSON or YAML value that knows its file and line, so that asking it for the wrong kind gives an error with a place.
 * Keys match in any letter case and in camelCase. A missing key gives an absent node, as {@code null} does.
 */
public final class Node {
    private final String file;
    private final int line;
    private final String name;
    /** Null, String, Boolean, Long, BigDecimal, a list of nodes or a map of them. */
    private final @Nullable Object value;

    Node(String file, int line, String name, @Nullable Object value) {
        this.file = file;
        this.line = line;
        this.name = name;
        this.value = value;
    }

    /** {@code file:line}. */
    public String place() {
        return file + ":" + line;
    }

    /** From 1. */
    public int line() {
        return line;
    }

    /** The key that this value stands under, as it was written. */
    public String name() {
        return name;
    }

    /** Whether it is {@code null}, or its key is missing. */
    public boolean isAbsent() {
        return value == null;
    }

    /** Whether {@link #text()} would succeed. */
    public boolean isText() {
        return value instanceof String;
    }

    /** Whether {@link #number()} would succeed. */
    public boolean isNumber() {
        return value instanceof Number;
    }

    /** Whether it is a JSON array or a YAML sequence. */
    public boolean isList() {
        return value instanceof List;
    }

    /** Whether it is a JSON object or a YAML mapping. */
    public boolean isObject() {
        return value instanceof Map;
    }

    /** Whether this is an object with a value under the key. Never an error, so it suits detection. */
    public boolean has(String key) {
        return isObject() && !get(key).isAbsent();
    }

    /** The value under the key. Absent if this node is absent, so calls can be chained. */
    public Node get(String key) {
        Map<String, Node> entries = entries();
        Node exact = entries.get(key);
        if (exact != null) {
            return exact;
        }
        String squashed = Spelling.squash(key);
        for (Node entry : entries.values()) {
            if (Spelling.squash(entry.name).equals(squashed)) {
                return entry;
            }
        }
        return new Node(file, line, key, null);
    }

    /** An object's entries in the order written; none if absent. */
    @SuppressWarnings("unchecked") // Documents builds no other map.
    public Map<String, Node> entries() {
        return value == null ? Map.of() : (Map<String, Node>) as(Map.class, "an object");
    }

    /** A list's items; none if absent. */
    @SuppressWarnings("unchecked") // Documents builds no other list.
    public List<Node> items() {
        return value == null ? List.of() : (List<Node>) as(List.class, "a list");
    }

    /** Refuses a key that is not among the known ones, or that is given in two spellings. */
    public Node only(Collection<String> known) {
        List<String> accepted = known.stream().map(Spelling::squash).toList();
        List<String> seen = new ArrayList<>();
        for (Node entry : entries().values()) {
            String key = Spelling.squash(entry.name);
            if (!accepted.contains(key)) {
                throw entry.error("unknown key " + Spelling.quote(entry.name), Spelling.suggest(entry.name, known));
            }
            if (seen.contains(key)) {
                throw entry.error(Spelling.quote(entry.name) + " is given twice", "keep one");
            }
            seen.add(key);
        }
        return this;
    }

    /** Like each method that asks for one kind, it throws an {@link InputException} for any other, or if absent. */
    public String text() {
        return as(String.class, "text");
    }

    /** Empty if absent or {@code ""}. */
    public Optional<String> optionalText() {
        return value == null ? Optional.empty() : Optional.of(text()).filter(text -> !text.isEmpty());
    }

    /** A list of texts; none if absent. */
    public List<String> texts() {
        return items().stream().map(Node::text).toList();
    }

    /** {@code 1.0} counts as whole. */
    public long whole() {
        return as(Long.class, "a whole number");
    }

    /** Empty if absent. */
    public Optional<Long> optionalWhole() {
        return value == null ? Optional.empty() : Optional.of(whole());
    }

    /** Whole or not. */
    public BigDecimal number() {
        return value instanceof Long whole ? BigDecimal.valueOf(whole) : as(BigDecimal.class, "a number");
    }

    /** {@code true} or {@code false}. */
    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    /** The fallback if absent. */
    public boolean flagOr(boolean fallback) {
        return value == null ? fallback : flag();
    }

    /** The value as plain strings, numbers, booleans, lists and maps. */
    public @Nullable Object plain() {
        if (isObject()) {
            return plainEntries();
        }
        if (isList()) {
            List<@Nullable Object> items = new ArrayList<>();
            items().forEach(item -> items.add(item.plain()));
            return items;
        }
        return value;
    }

    /** An object's entries as plain values. */
    public Map<String, @Nullable Object> plainEntries() {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        entries().forEach((key, entry) -> plain.put(key, entry.plain()));
        return plain;
    }

    /** An error at this value's line. */
    public InputException error(String problem, String fix) {
        return new InputException(place(), problem, fix);
    }

    private <T> T as(Class<T> type, String kind) {
        if (type.isInstance(value)) {
            return type.cast(value);
        }
        String subject = name.isEmpty() ? "this value" : Spelling.quote(name);
        if (value == null) {
            throw error(subject + " is missing", "give it " + kind);
        }
        throw error(subject + " is " + Json.describe(value), "give it " + kind);
    }
}
