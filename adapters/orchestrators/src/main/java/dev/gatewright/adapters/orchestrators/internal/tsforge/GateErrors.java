package dev.gatewright.adapters.orchestrators.internal.tsforge;

import dev.gatewright.facts.BuildError;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rebuilds a cycle's errors from the little that a ledger keeps: their number, and the rules of those that have one. */
final class GateErrors {
    private static final String NO_RULE = "(no rule)";
    /** The rules whose errors tsforge takes to mean that code is still to be added. */
    private static final Set<String> COMPLETION_RULES =
            Set.of("reachability", "i18n-locale-keys-used", "logic-files-require-test-sibling");

    private GateErrors() {}

    /** At least 1 for a red gate, which can fail without an error to show. */
    static long count(Node cycle) {
        long count = cycle.get("errors").optionalWhole().orElse(0L);
        if (count < 0) {
            throw cycle.error("`errors` is negative", "give it a count");
        }
        return cycle.get("passed").flag() ? count : Math.max(1, count);
    }

    static List<BuildError> list(Node cycle, int count) {
        List<String> rules = cycle.get("rules").texts();
        List<BuildError> errors = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String rule = i < rules.size() ? rules.get(i) : "";
            errors.add(BuildError.builder()
                    .key(rule.isEmpty() ? NO_RULE : rule)
                    .rule(rule)
                    .completion(COMPLETION_RULES.contains(rule.substring(rule.lastIndexOf('/') + 1)))
                    .build());
        }
        return errors;
    }
}
