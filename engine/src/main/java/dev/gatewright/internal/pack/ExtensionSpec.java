package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an {@link Extension} did to its gate.
 *
 * @param replaces from the name of each of its rules that replaces one to the name of that one
 * @param drops the names of the rules that it drops
 */
public record ExtensionSpec(String name, String summary, Map<String, String> replaces, List<String> drops) {

    static ExtensionSpec read(Node json) {
        Map<String, String> replaces = new LinkedHashMap<>();
        json.get("replaces").entries().forEach((rule, old) -> replaces.put(rule, old.text()));
        return new ExtensionSpec(
                json.get("name").text(),
                json.get("summary").optionalText().orElse(""),
                replaces,
                json.get("drops").texts());
    }

    /** Whether the rule is written in its folder. */
    public boolean holds(RuleSpec rule) {
        return rule.file().startsWith(rule.gate() + "/" + name + "/");
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("summary", summary);
        json.put("replaces", replaces);
        json.put("drops", drops);
        return json;
    }
}
