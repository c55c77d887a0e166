package dev.gatewright.cli.listing;

import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.internal.text.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The listing for programs. */
final class JsonListing {
    private static final long FORMAT = 1;

    private JsonListing() {}

    static String render(Catalog catalog) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("engine", Version.ENGINE);
        json.put("digest", catalog.digest());
        json.put("gates", catalog.gates().stream().map(JsonListing::gate).toList());
        return SafeText.json(Json.pretty(json)) + "\n";
    }

    private static Map<String, Object> gate(Catalog.Gate gate) {
        Map<String, Object> json = gate.spec().toJson();
        json.put("settings", gate.settings().stream().map(JsonListing::setting).toList());
        json.put("required", gate.required());
        json.put("inputs", gate.inputs().stream().map(InputSpec::toJson).toList());
        json.put("findings", gate.findings().stream().map(JsonListing::finding).toList());
        json.put("rules", gate.rules().stream().map(RuleSpec::toJson).toList());
        return json;
    }

    private static Map<String, @Nullable Object> setting(Catalog.Setting setting) {
        Map<String, @Nullable Object> json = setting.spec().toJson();
        json.put("value", setting.value());
        return json;
    }

    private static Map<String, Object> finding(Catalog.Finding finding) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("code", finding.code());
        json.put("effect", finding.effect());
        json.put("rule", finding.rule().name());
        json.put("remedy", finding.remedy());
        return json;
    }
}
