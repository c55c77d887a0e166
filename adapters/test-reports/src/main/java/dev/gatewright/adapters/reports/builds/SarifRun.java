package dev.gatewright.adapters.reports.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.facts.BuildError;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One tool's run in a SARIF log. */
final class SarifRun {
    private static final Set<String> LEVELS_BELOW_ERROR = Set.of("warning", "note", "none");
    private static final Set<String> KINDS_THAT_ARE_NO_FAULT =
            Set.of("pass", "notapplicable", "informational", "review", "open");

    private final Node run;
    private final Node driver;

    SarifRun(Node run) {
        this.run = run;
        driver = run.get("tool").get("driver");
    }

    List<BuildError> errors() {
        List<BuildError> errors = new ArrayList<>();
        for (Node result : run.get("results").items()) {
            if (isError(result)) {
                errors.add(error(result));
            }
        }
        crash().ifPresent(why -> errors.add(
                Errors.toolFailed(driver.get("name").optionalText().orElse("the tool") + " failed: " + why)));
        return errors;
    }

    private Optional<String> crash() {
        for (Node invocation : run.get("invocations").items()) {
            Optional<String> complaint = Stream.of("toolExecutionNotifications", "toolConfigurationNotifications")
                    .flatMap(kind -> invocation.get(kind).items().stream())
                    .filter(notification -> word(notification.get("level")).equals("error"))
                    .map(notification -> text(notification.get("message").get("text")))
                    .findFirst();
            if (complaint.isPresent() || !invocation.get("executionSuccessful").flagOr(true)) {
                return complaint.or(() -> Optional.of("its execution was not successful"));
            }
        }
        return run.has("results") ? Optional.empty() : Optional.of("its log has no `results`");
    }

    private boolean isError(Node result) {
        boolean suppressed = result.get("suppressions").items().stream()
                .map(suppression -> word(suppression.get("status")))
                .anyMatch(status -> status.isEmpty() || status.equals("accepted"));
        return !suppressed
                && !word(result.get("baselineState")).equals("absent")
                && !KINDS_THAT_ARE_NO_FAULT.contains(word(result.get("kind")))
                && !LEVELS_BELOW_ERROR.contains(level(result));
    }

    /** Empty if the tool grades neither the result nor its rule. Such a tool would otherwise always be green. */
    private String level(Node result) {
        if (result.has("level")) {
            return word(result.get("level"));
        }
        Optional<Node> rule = rule(result);
        String id = rule.map(found -> text(found.get("id"))).orElseGet(() -> ruleId(result));
        return run.get("invocations").items().stream()
                .flatMap(invocation -> invocation.get("ruleConfigurationOverrides").items().stream())
                .filter(override -> overriddenId(override.get("descriptor")).equals(id))
                .map(override -> word(override.get("configuration").get("level")))
                .filter(level -> !level.isEmpty())
                .findFirst()
                .or(() ->
                        rule.map(found -> word(found.get("defaultConfiguration").get("level"))))
                .orElse("");
    }

    private String overriddenId(Node descriptor) {
        return item(driver.get("rules"), descriptor.get("index"))
                .map(rule -> text(rule.get("id")))
                .orElseGet(() -> text(descriptor.get("id")));
    }

    private Optional<Node> rule(Node result) {
        Node reference = result.get("rule");
        Node rules = item(
                        run.get("tool").get("extensions"),
                        reference.get("toolComponent").get("index"))
                .orElse(driver)
                .get("rules");
        return item(rules, result.get("ruleIndex"))
                .or(() -> item(rules, reference.get("index")))
                .or(() -> rules.items().stream()
                        .filter(rule -> text(rule.get("id")).equals(ruleId(result)))
                        .findFirst());
    }

    private static String ruleId(Node result) {
        return text(
                result.has("ruleId") ? result.get("ruleId") : result.get("rule").get("id"));
    }

    private BuildError error(Node result) {
        String rule = ruleId(result).isEmpty()
                ? rule(result).map(found -> text(found.get("id"))).orElse("")
                : ruleId(result);
        Optional<Node> place =
                result.get("locations").items().stream().findFirst().map(first -> first.get("physicalLocation"));
        return Errors.of(
                rule,
                place.map(this::file).orElse(""),
                place.flatMap(found -> found.get("region").get("startLine").optionalWhole())
                        .orElse(0L),
                text(result.get("message").get("text")));
    }

    private String file(Node place) {
        Node artifact = place.get("artifactLocation");
        Node location = artifact.has("uri")
                ? artifact
                : item(run.get("artifacts"), artifact.get("index"))
                        .map(listed -> listed.get("location"))
                        .orElse(artifact);
        String path = text(location.get("uri")).replaceFirst("^file:(?://)?(?:/(?=[A-Za-z]:))?", "");
        try {
            return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return path;
        }
    }

    private static Optional<Node> item(Node list, Node index) {
        return index.optionalWhole()
                .filter(at -> at >= 0 && at < list.items().size())
                .map(at -> list.items().get(at.intValue()));
    }

    private static String text(Node node) {
        return node.optionalText().orElse("");
    }

    private static String word(Node node) {
        return Spelling.squash(text(node).strip());
    }
}
