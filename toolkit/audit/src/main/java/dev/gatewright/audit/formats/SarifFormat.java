package dev.gatewright.audit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.json.JsonText;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Verdicts as one run of SARIF 2.1.0. A finding's code is its rule id, and its evidence gives its locations. */
final class SarifFormat {
    private SarifFormat() {}

    static String render(List<Outcome> outcomes, View view) {
        Map<String, Object> rules = new TreeMap<>();
        List<Object> results = new ArrayList<>();
        List<Object> failures = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            for (Finding finding : outcome.shown(view)) {
                rules.putIfAbsent(
                        finding.code(), pair("id", finding.code(), "shortDescription", message(finding.rule())));
                results.add(result(finding, outcome, view));
            }
            if (outcome.verdict() == null) {
                failures.add(pair("level", "error", "message", message(outcome.input() + ": " + outcome.error())));
            }
        }
        Map<String, Object> driver = pair("name", "Gatewright", "version", Gates.version());
        driver.put("rules", rules.values());
        Map<String, Object> run = pair("tool", Map.of("driver", driver), "results", results);
        run.put(
                "invocations",
                List.of(pair("executionSuccessful", failures.isEmpty(), "toolExecutionNotifications", failures)));
        Map<String, Object> log = pair("$schema", "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0");
        log.put("runs", List.of(run));
        return JsonText.indented(log) + "\n";
    }

    private static Map<String, Object> result(Finding finding, Outcome outcome, View view) {
        Map<String, Object> result = pair(
                "ruleId",
                finding.code(),
                "level",
                Remarks.levelOf(finding).name().toLowerCase(Locale.ROOT));
        result.put("message", message(Remarks.title(finding) + "\n" + String.join("\n", Remarks.lines(finding))));
        List<Map<String, Object>> places = Place.of(finding, outcome, view).stream()
                .map(SarifFormat::location)
                .toList();
        result.put("locations", places.stream().limit(1).toList());
        result.put("relatedLocations", places.stream().skip(1).toList());
        finding.waiver()
                .ifPresent(waiver -> result.put(
                        "suppressions",
                        List.of(pair("kind", "external", "justification", TextFormat.whyOnlyANote(finding)))));
        Map<String, Object> properties =
                pair("gate", finding.gate(), "effect", finding.effect().id());
        properties.put("subject", finding.subject());
        result.put("properties", properties);
        return result;
    }

    private static Map<String, Object> location(Place place) {
        Map<String, Object> physical = new LinkedHashMap<>();
        physical.put("artifactLocation", Map.of("uri", uri(place.file())));
        if (place.line() > 0) {
            physical.put("region", Map.of("startLine", place.line()));
        }
        return Map.of("physicalLocation", physical);
    }

    private static String uri(String file) {
        String path = URLEncoder.encode(file, UTF_8).replace("+", "%20").replace("%2F", "/");
        if (file.startsWith(":/", 1)) {
            return "file:///" + path.replaceFirst("%3A", ":");
        }
        return file.startsWith("/") ? "file://" + path : path;
    }

    /** Even in plain text, SARIF reads {@code {0}} as a placeholder and {@code [a](b)} as a link. */
    private static Map<String, Object> message(String text) {
        return Map.of("text", text.replace("{", "{{").replace("}", "}}").replace("](", "] ("));
    }

    private static Map<String, Object> pair(String key, Object value, String nextKey, Object nextValue) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(key, value);
        json.put(nextKey, nextValue);
        return json;
    }
}
