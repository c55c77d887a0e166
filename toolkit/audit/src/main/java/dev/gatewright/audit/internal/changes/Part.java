package dev.gatewright.audit.internal.changes;

import dev.gatewright.rules.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a pack that can differ from its like in another.
 *
 * @param value what is in force: a setting's value, an effect, a field's owner, or the rule that a rule follows
 * @param lines how it is written, without comments or indentation
 * @param place empty if it has no one line
 */
public record Part(PartKey key, @Nullable Object value, List<String> lines, String place) {
    /** In the order in which they are shown. */
    public enum Kind {
        GATE,
        SETTING,
        EFFECT,
        RULE,
        ORDER,
        FUNCTION,
        DECLARATION,
        SENTENCE,
        /** A file that differs though none of the other parts of its gate does. */
        FILE,
        OWNER;

        public String id() {
            return Texts.lower(name());
        }
    }

    static Part valued(String gate, Kind kind, String name, Object value) {
        return new Part(new PartKey(gate, kind, name), value, List.of(), "");
    }

    String text() {
        return String.join("\n", lines);
    }
}
