package dev.gatewright.internal.compile;

import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.guard.CodePart;
import dev.gatewright.internal.pack.Bundle;
import dev.gatewright.internal.pack.Places;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * One gate as it was compiled, with all that a pack must know to take it in without reading its rules again.
 *
 * @param key the digest of its own rule files
 * @param builtAgainst the digest of the interface of each gate that it uses, however indirectly
 * @param rules as they are written, before any order was derived
 * @param flows one for each rule
 * @param claims those of its functions
 * @param classes by binary name; one with no bytes is the built-in pack's
 */
record CompiledGate(
        String key,
        Map<String, String> builtAgainst,
        GateInterface offered,
        List<RuleSpec> rules,
        List<Flow> flows,
        List<Claim> claims,
        List<CodePart> code,
        Map<String, byte[]> classes) {

    /** The file that holds all but its classes. */
    static String summaryOf(String id) {
        return "gates/" + id + ".json";
    }

    /** The inverse of {@link #entries}. */
    static CompiledGate of(String id, Map<String, byte[]> entries, Places places) {
        Node json = Bundle.jsonIn(entries, summaryOf(id));
        Map<String, String> builtAgainst = new TreeMap<>();
        json.get("built_against").entries().forEach((gate, digest) -> builtAgainst.put(gate, digest.text()));
        Map<String, byte[]> classes = Bundle.classesIn(entries);
        json.get("classes").texts().forEach(name -> classes.putIfAbsent(name, new byte[0]));
        return new CompiledGate(
                json.get("key").text(),
                builtAgainst,
                GateInterface.read(json.get("interface")),
                json.get("rules").items().stream()
                        .map(rule -> RuleSpec.read(0, rule))
                        .toList(),
                json.get("flows").items().stream()
                        .map(flow -> Flow.read(flow, places))
                        .toList(),
                json.get("claims").items().stream()
                        .map(claim -> Claim.ofFunction(
                                claim.get("field").text(),
                                id,
                                claim.get("function").text(),
                                places.local(claim.get("place").text())))
                        .toList(),
                json.get("code").items().stream()
                        .map(part -> CodePart.read(id, part, places))
                        .toList(),
                classes);
    }

    String id() {
        return offered.id();
    }

    boolean isBuiltIn() {
        return classes.values().stream().allMatch(bytes -> bytes.length == 0);
    }

    /** The gate as the files of a jar, by path. */
    Map<String, byte[]> entries(Places places) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("key", key);
        json.put("built_against", builtAgainst);
        json.put("interface", offered.toJson());
        json.put("rules", rules.stream().map(RuleSpec::toJson).toList());
        json.put("flows", flows.stream().map(flow -> flow.toJson(places)).toList());
        json.put("claims", claims.stream().map(claim -> toJson(claim, places)).toList());
        json.put("code", code.stream().map(part -> part.toJson(places)).toList());
        json.put("classes", List.copyOf(classes.keySet()));
        return Bundle.entries(classes, summaryOf(id()), Json.write(json));
    }

    private static Map<String, String> toJson(Claim claim, Places places) {
        return new TreeMap<>(Map.of(
                "field", claim.field(),
                "function", Objects.requireNonNull(claim.function()),
                "place", places.portable(claim.place())));
    }
}
