package dev.gatewright.project;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Containment;
import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells a person what was recorded, in a few words. */
final class Recorded {
    private Recorded() {}

    static String describe(List<Fact> facts) {
        return facts.stream()
                .filter(fact -> !(fact instanceof Containment))
                .map(Recorded::describe)
                .collect(Collectors.joining(" and "));
    }

    private static String describe(Fact fact) {
        Map<String, Object> json = fact.toMap();
        String what = fact instanceof BuildCycle ? "a build" : "a test run";
        if ("interrupted".equals(json.get("ended"))) {
            return "an interrupted run as a failure";
        }
        return what
                + switch (String.valueOf(json.get("ended"))) {
                    case "refused", "not_found", "not_started" -> " that never started";
                    case "unseen" -> " whose result was hidden";
                    case "unread" -> " whose output no known runner prints";
                    default ->
                        " ("
                                + (json.get("errors") instanceof List<?> errors
                                        ? errors.size() + (errors.size() == 1 ? " error" : " errors")
                                        : counts(json))
                                + ")";
                };
    }

    private static String counts(Map<String, Object> json) {
        List<String> parts = new ArrayList<>();
        for (String count : List.of("passed", "failed", "skipped")) {
            if (json.get(count) instanceof Long number && (number > 0 || count.equals("passed"))) {
                parts.add(number + " " + count);
            }
        }
        if (json.get("exit_code") instanceof Long code && (code != 0 || parts.isEmpty())) {
            parts.add("exit code " + code);
        }
        return parts.isEmpty() ? "passed" : String.join(", ", parts);
    }
}
