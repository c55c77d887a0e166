package dev.gatewright.internal.guard;

import dev.gatewright.internal.pack.Places;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What ArchUnit saw one rule or function do, without the functions that it calls. It is kept with its gate's classes,
 * so ownership can be checked across a pack without importing them again.
 *
 * @param id a rule's {@link RuleSpec#label label}, a function's full name, or the gate's id for all other code of it
 * @param function its name; empty unless it is one
 * @param reads each owned field, with the place that reads it
 * @param makes conclusions, as {@code gate.Name}
 * @param calls the ids of functions
 * @param reports whether it uses {@code findings}
 */
public record CodePart(
        String gate,
        String id,
        String function,
        Map<String, String> reads,
        List<String> makes,
        List<String> calls,
        boolean reports) {
    public static CodePart read(String gate, Node json, Places places) {
        return new CodePart(
                gate,
                json.get("id").text(),
                json.get("function").text(),
                places.local(json.get("reads")),
                json.get("makes").texts(),
                json.get("calls").texts(),
                json.get("reports").flag());
    }

    public Map<String, Object> toJson(Places places) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("function", function);
        json.put("reads", places.portable(reads));
        json.put("makes", makes);
        json.put("calls", calls);
        json.put("reports", reports);
        return json;
    }

    boolean isFunction(String ofGate, String name) {
        return function.equals(name) && gate.equals(ofGate);
    }
}
