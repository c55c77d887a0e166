package dev.gatewright.adapters.orchestrators.internal.tsforge;

import dev.gatewright.facts.BuildError;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Rebuilds a cycle's errors from the little that a ledger keeps: their number, their rules and the first messages. */
final class GateErrors {
    private static final String NO_RULE = "(no rule)";
    /** The rules whose errors tsforge takes to mean that code is still to be added. */
    private static final Set<String> COMPLETION_RULES =
            Set.of("reachability", "i18n-locale-keys-used", "logic-files-require-test-sibling");

    /** Failing tests share one rule, and differ only in their titles. */
    private static final Set<String> TEST_RULES = Set.of("bun-test", "vitest");

    private static final int MESSAGES_KEPT = 20;
    private static final Pattern MESSAGE = Pattern.compile("^ {2}(\\S.*)", Pattern.MULTILINE);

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
        List<String> messages = rules.size() == count || rules.isEmpty() ? messages(cycle, count) : List.of();
        List<BuildError> errors = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String rule = i < rules.size() ? rules.get(i) : "";
            String message = i < messages.size() ? messages.get(i) : "";
            String title = TEST_RULES.contains(rule) && !message.isEmpty() ? ": " + message : "";
            errors.add(BuildError.builder()
                    .key(rule.isEmpty() ? NO_RULE : rule + title)
                    .message(message)
                    .rule(rule)
                    .completion(COMPLETION_RULES.contains(rule.substring(rule.lastIndexOf('/') + 1)))
                    .build());
        }
        return errors;
    }

    /** None where a message of several lines hides which is whose. */
    private static List<String> messages(Node cycle, int count) {
        List<String> lines = MESSAGE.matcher(cycle.get("message").optionalText().orElse(""))
                .results()
                .map(line -> line.group(1).strip())
                .toList();
        return count == 1 || lines.size() <= count || count > MESSAGES_KEPT ? lines : List.of();
    }
}
