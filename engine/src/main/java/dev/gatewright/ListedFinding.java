package dev.gatewright;

import dev.gatewright.internal.pack.RuleSpec;
import java.util.LinkedHashMap;
import java.util.Map;

/** A finding that a rule can give. Immutable. */
public final class ListedFinding {
    private final RuleSpec.Gives spec;
    private final ListedRule rule;

    ListedFinding(RuleSpec.Gives spec, ListedRule rule) {
        this.spec = spec;
        this.rule = rule;
    }

    /** Such as {@code rerun-too-narrow}. */
    public String code() {
        return spec.code();
    }

    /** Its effect while its gate is enforced. */
    public Effect effect() {
        return spec.effect();
    }

    /** What would clear it. */
    public String remedy() {
        return spec.remedy();
    }

    /** The rule that gives it. */
    public ListedRule rule() {
        return rule;
    }

    Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("code", code());
        json.put("effect", effect());
        json.put("rule", rule.name());
        json.put("remedy", remedy());
        return json;
    }
}
