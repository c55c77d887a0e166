package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A JSON value of a format that drifts: what is missing, or of another kind than expected, reads as empty. */
record Fields(@Nullable Node node) {
    static final Fields NONE = new Fields(null);

    Fields get(String key) {
        return node != null && node.isObject() ? new Fields(node.entries().get(key)) : NONE;
    }

    boolean has(String key) {
        Node value = get(key).node;
        return value != null && !value.isAbsent();
    }

    /** The key that this value stands under. */
    String name() {
        return node == null ? "" : node.name();
    }

    /** A text, or the text blocks of a list joined by line ends. */
    String text() {
        if (node != null && node.isText()) {
            return node.text();
        }
        return items().stream()
                .map(block -> block.has("text") ? block.text("text") : block.text())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** The text under the first of the keys that has one. */
    String text(String... keys) {
        for (String key : keys) {
            String text = get(key).text();
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    /** A command line, which some hosts give as a list of words. */
    String command() {
        List<Fields> words = get("command").items();
        return words.isEmpty()
                ? text("command")
                : Commands.quote(words.stream().map(Fields::text).toList());
    }

    boolean flag(String key) {
        Node value = get(key).node;
        return value != null && !value.isObject() && !value.isList() && Objects.equals(value.plain(), true);
    }

    @Nullable
    Integer whole(String key) {
        Node value = get(key).node;
        if (value != null && value.isText() && value.text().matches("-?\\d{1,9}")) {
            return Integer.valueOf(value.text());
        }
        return value != null && value.isNumber()
                ? Integer.valueOf(value.number().intValue())
                : null;
    }

    /** An id, which a host may write as a number or as text. */
    String id(String key) {
        return text(key).isEmpty() ? Objects.toString(whole(key), "") : text(key);
    }

    /** A time in ISO 8601, from that or from milliseconds since the epoch. Empty if there is none. */
    String time(String key) {
        Node value = get(key).node;
        return value != null && value.isNumber()
                ? Instant.ofEpochMilli(value.number().longValue()).toString()
                : text(key);
    }

    /** Where it stands in its file. */
    String place() {
        return node == null ? "" : node.place();
    }

    /** The values of an object, each with its {@link #name()}. */
    List<Fields> values() {
        return node != null && node.isObject()
                ? node.entries().values().stream().map(Fields::new).toList()
                : List.of();
    }

    /** The JSON object that this text holds. */
    Fields parsed() {
        List<Node> values = Documents.leadingRecords(text());
        return values.isEmpty() ? NONE : new Fields(values.get(0));
    }

    List<Fields> items() {
        return node != null && node.isList()
                ? node.items().stream().map(Fields::new).toList()
                : List.of();
    }
}
