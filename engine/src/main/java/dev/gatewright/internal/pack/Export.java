package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A conclusion, a list of constants or a function that a gate offers to the others.
 *
 * @param members a conclusion's fields or a function's parameters as {@code name: Type}, or the constants
 * @param result a function's type; otherwise empty
 */
public record Export(Kind kind, String name, List<String> members, String result, String about) {
    /** What other gates may do with it. */
    public enum Kind {
        CONCLUSION,
        /** Other gates may insert it too. */
        OPEN_CONCLUSION,
        CONSTANTS,
        FUNCTION
    }

    public static Export read(Node json) {
        return new Export(
                Kind.valueOf(json.get("kind").text().toUpperCase(Locale.ROOT)),
                json.get("name").text(),
                json.get("members").texts(),
                json.get("result").optionalText().orElse(""),
                json.get("about").optionalText().orElse(""));
    }

    /** Such as {@code Standing(suite: String, seq: long)} or {@code isFull(run: SuiteRun): boolean}. */
    public String signature() {
        return name + "(" + String.join(", ", members) + ")" + (result.isEmpty() ? "" : ": " + result);
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("kind", kind.name().toLowerCase(Locale.ROOT));
        json.put("members", members);
        if (kind == Kind.FUNCTION) {
            json.put("result", result);
        }
        json.put("about", about);
        return json;
    }
}
