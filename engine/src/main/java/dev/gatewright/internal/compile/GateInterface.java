package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that compiling a gate can learn about another. While it stays the same, no gate that uses this one is compiled
 * again, whatever happens to its rules and to the bodies of its functions.
 *
 * @param names the gates that its files name
 * @param imports those of them that count as imported, since a compatibility file's do not
 * @param types each declared type's fields, as {@code name: Type}
 * @param enums each declared enum's constants
 * @param functions with every type written in full
 */
record GateInterface(
        String id,
        boolean currentFormat,
        List<String> names,
        List<String> imports,
        Map<String, List<String>> types,
        Map<String, List<String>> enums,
        List<InputSpec> inputs,
        List<Export> functions,
        List<Export> exports) {

    static GateInterface read(Node json) {
        return new GateInterface(
                json.get("id").text(),
                json.get("current_format").flag(),
                json.get("names").texts(),
                json.get("imports").texts(),
                members(json.get("types")),
                members(json.get("enums")),
                json.get("inputs").items().stream().map(InputSpec::read).toList(),
                json.get("functions").items().stream().map(Export::read).toList(),
                json.get("exports").items().stream().map(Export::read).toList());
    }

    private static Map<String, List<String>> members(Node json) {
        Map<String, List<String>> members = new TreeMap<>();
        json.entries().forEach((name, listed) -> members.put(name, listed.texts()));
        return members;
    }

    /** The names of its types and enums. */
    List<String> declared() {
        return Stream.concat(types.keySet().stream(), enums.keySet().stream()).toList();
    }

    boolean isInput(String type) {
        return inputs.stream().anyMatch(input -> input.type().javaName().equals(type));
    }

    boolean concludes(String type) {
        return types.containsKey(type) && !isInput(type);
    }

    Optional<Export> export(String name) {
        return exports.stream().filter(export -> export.name().equals(name)).findFirst();
    }

    String digest() {
        return Digests.of(Json.write(toJson()));
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("current_format", currentFormat);
        json.put("names", names);
        json.put("imports", imports);
        json.put("types", types);
        json.put("enums", enums);
        json.put("inputs", inputs.stream().map(InputSpec::toJson).toList());
        json.put("functions", functions.stream().map(Export::toJson).toList());
        json.put("exports", exports.stream().map(Export::toJson).toList());
        return json;
    }
}
