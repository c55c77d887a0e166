package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;

/**
 * What a gate's gate.yaml declares.
 *
 * @param appliesTo the JSON names of fact types
 * @param settings its mode first
 * @param owns the fields that any of its rules may read, each with the reason
 */
public record GateSpec(
        String id, String summary, List<String> appliesTo, List<SettingSpec> settings, Map<String, String> owns) {

    /** The gate of the engine's own findings, which no pack may use as an id. */
    public static final String ENGINE = "engine";

    static GateSpec read(Node json) {
        Map<String, String> owns = new LinkedHashMap<>();
        json.get("owns").entries().forEach((field, reason) -> owns.put(field, reason.text()));
        return new GateSpec(
                json.get("id").text(),
                json.get("summary").text(),
                json.get("applies_to").texts(),
                json.get("settings").items().stream()
                        .map(setting -> SettingSpec.read(setting.get("name").text(), setting))
                        .toList(),
                owns);
    }

    /** Whether a gate may be called so. */
    public static boolean isId(String id) {
        return id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*") && !SourceVersion.isKeyword(id) && !id.equals(ENGINE);
    }

    /** The Java package of a gate's rules and conclusions. */
    public static String packageOf(String id) {
        return CompiledPack.PACKAGE_PREFIX + id.replace('-', '_');
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("summary", summary);
        json.put("applies_to", appliesTo);
        json.put("settings", settings.stream().map(SettingSpec::toJson).toList());
        json.put("owns", owns);
        return json;
    }
}
