package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.text.Node;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** One pattern of a language file. It is compiled at its first use. */
final class Mark {
    /** One match. Without a group of their name, {@code name} and {@code value} are empty, and {@code limit} is -1. */
    record Hit(int start, int end, String name, int nameStart, String value, int limit) {}

    private final Node node;
    private final String regex;
    private volatile @Nullable Pattern pattern;

    Mark(Node node) {
        this.node = node;
        regex = node.text();
    }

    /** Refuses a pattern that is malformed, or lacks one of these groups. */
    void check(List<String> groups) {
        pattern();
        for (String group : groups) {
            if (!has(group)) {
                throw node.error(
                        "the pattern has no group `" + group + "`", "mark that part with (?<" + group + ">...)");
            }
        }
    }

    Search in(String text) {
        return new Search(text);
    }

    private boolean has(String group) {
        return regex.contains("(?<" + group + ">");
    }

    private Pattern pattern() {
        Pattern compiled = pattern;
        if (compiled == null) {
            try {
                compiled = Pattern.compile(regex, Pattern.MULTILINE | Pattern.UNIX_LINES);
            } catch (PatternSyntaxException malformed) {
                throw node.error(
                        "the pattern is malformed: " + malformed.getDescription(),
                        "write it as a Java regular expression, in single quotes");
            }
            pattern = compiled;
        }
        return compiled;
    }

    /** Searches one text from left to right. */
    final class Search {
        private final Matcher matcher;
        private final int length;
        private boolean ended;
        private @Nullable Hit next;

        private Search(String text) {
            matcher = pattern().matcher(new Patience(text, node.place()));
            length = text.length();
        }

        /** The first match that is not empty, from a position that is no earlier than the last one asked for. */
        @Nullable
        Hit from(int position) {
            if (!ended && (next == null || next.start() < position)) {
                next = find(position);
                ended = next == null;
            }
            return next;
        }

        private @Nullable Hit find(int position) {
            try {
                for (int at = position; at < length && matcher.find(at); at = matcher.end() + 1) {
                    if (matcher.end() > matcher.start()) {
                        int nameStart = has("name") ? matcher.start("name") : -1;
                        return new Hit(
                                matcher.start(),
                                matcher.end(),
                                group("name"),
                                Math.max(nameStart, matcher.start()),
                                group("value"),
                                has("end") ? matcher.start("end") : -1);
                    }
                }
                return null;
            } catch (StackOverflowError tooDeep) {
                throw new Patience.Exhausted(node.place());
            }
        }

        private String group(String name) {
            return has(name) ? Objects.requireNonNullElse(matcher.group(name), "") : "";
        }
    }
}
