package dev.gatewright.internal.pack;

import dev.gatewright.facts.FactType;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * All that compiling a pack learned about it. Judging and the listing both work from this.
 *
 * @param digest of the pack's files
 * @param rules each at its own index, and those of a gate together
 * @param models the classes that Drools loads the rules from
 */
public record Manifest(
        String digest, List<GateSpec> gates, List<RuleSpec> rules, List<InputSpec> inputs, List<String> models) {

    private static final Pattern LABEL = Pattern.compile("rule:([\\w-]+):(\\d{1,9})");

    static Manifest read(Node json) {
        List<RuleSpec> rules = new ArrayList<>();
        json.get("rules").items().forEach(rule -> rules.add(RuleSpec.read(rules.size(), rule)));
        return new Manifest(
                json.get("digest").text(),
                json.get("gates").items().stream().map(GateSpec::read).toList(),
                List.copyOf(rules),
                json.get("inputs").items().stream().map(InputSpec::read).toList(),
                json.get("models").texts());
    }

    /** Whether no gate is of format 1, whose rules set their own order and may insert anything, and twice. */
    public boolean isAllCurrent() {
        return gates.stream().allMatch(GateSpec::isCurrent);
    }

    public List<RuleSpec> rulesOf(String gate) {
        return rules.stream().filter(rule -> rule.gate().equals(gate)).toList();
    }

    /** A rule's place among those of its gate. Generated code has this, and so stays the same beside any other gates. */
    public int numberOf(RuleSpec rule) {
        int first = rule.index();
        while (first > 0 && rules.get(first - 1).gate().equals(rule.gate())) {
            first--;
        }
        return rule.index() - first;
    }

    /** The method that Drools generates for a rule, in its gate's package. */
    public String methodOf(RuleSpec rule) {
        return "rule_" + RuleSpec.compiledName(numberOf(rule));
    }

    /** The rule whose {@link RuleSpec#label label} a message of Drools has first. */
    public Optional<RuleSpec> ruleLabelledIn(String message) {
        Matcher label = LABEL.matcher(message);
        return label.find()
                ? rulesOf(label.group(1)).stream()
                        .skip(Long.parseLong(label.group(2)))
                        .findFirst()
                : Optional.empty();
    }

    public GateSpec gate(String id) {
        return gates.stream().filter(gate -> gate.id().equals(id)).findFirst().orElseThrow();
    }

    /** The gates' limits. Those of format 1 hold for it unless a gate of format 2 limits the same field. */
    public List<LimitSpec> limits() {
        Map<String, LimitSpec> ofFormat1 = new LinkedHashMap<>();
        List<LimitSpec> limits = new ArrayList<>();
        for (GateSpec gate : gates) {
            if (gate.isCurrent()) {
                limits.addAll(gate.limits());
            } else {
                gate.limits().forEach(limit -> ofFormat1.put(limit.field(), limit));
            }
        }
        limits.forEach(limit -> ofFormat1.remove(limit.field()));
        limits.addAll(ofFormat1.values());
        return limits;
    }

    public List<String> gateIds() {
        return gates.stream().map(GateSpec::id).toList();
    }

    public List<SettingSpec> settings() {
        return gates.stream().flatMap(gate -> gate.settings().stream()).toList();
    }

    /** The codes of a gate's findings. */
    public List<String> codesOf(String gate) {
        return rulesOf(gate).stream()
                .flatMap(rule -> Stream.ofNullable(rule.finding()))
                .map(RuleSpec.Gives::code)
                .distinct()
                .toList();
    }

    public List<SettingSpec> findingModes() {
        return gates.stream()
                .flatMap(gate -> codesOf(gate.id()).stream().map(code -> Mode.setting(gate.id(), code)))
                .toList();
    }

    /** The built-in types and the pack's own. One of format 1 keeps its name, though a built-in type has it now. */
    public List<FactType> factTypes() {
        Map<String, FactType> types = new LinkedHashMap<>();
        FactType.builtIn().forEach(type -> types.put(type.name(), type));
        inputs.forEach(input -> types.put(input.type().name(), input.type()));
        return List.copyOf(types.values());
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("digest", digest);
        json.put("gates", gates.stream().map(GateSpec::toJson).toList());
        json.put("rules", rules.stream().map(RuleSpec::toJson).toList());
        json.put("inputs", inputs.stream().map(InputSpec::toJson).toList());
        json.put("models", models);
        return json;
    }
}
