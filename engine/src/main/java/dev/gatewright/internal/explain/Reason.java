package dev.gatewright.internal.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One line of an explanation, and the lines that it rests on.
 *
 * @param place a line of a rule file or of the input; empty if there is none
 * @param data what the text says, for programs
 */
public record Reason(Kind kind, String text, String place, Map<String, ?> data, List<Reason> because) {
    public enum Kind {
        GATE,
        FINDING,
        /** A rule that fired. Under a conclusion, it comes first, and what it matched follows it. */
        FIRED,
        NOT_FIRED,
        /** A condition that nothing met. */
        UNMET,
        /** A constraint that is false, with its values. */
        CONSTRAINT,
        CONCLUSION,
        FACT,
        SETTING,
        NOTE
    }

    static Reason note(String text) {
        return note(text, List.of());
    }

    static Reason note(String text, List<Reason> because) {
        return new Reason(Kind.NOTE, text, "", Map.of(), because);
    }

    Reason after(String label) {
        return new Reason(kind, label + text, place, data, because);
    }

    Reason before(String ending) {
        return new Reason(kind, text + ending, place, data, because);
    }

    Reason because(List<Reason> reasons) {
        return new Reason(kind, text, place, data, reasons);
    }

    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("kind", kind.name().toLowerCase(Locale.ROOT));
        json.put("text", text);
        if (!place.isEmpty()) {
            json.put("place", place);
        }
        json.putAll(new TreeMap<>(data));
        json.put("because", because.stream().map(Reason::toMap).toList());
        return json;
    }
}
