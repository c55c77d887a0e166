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
 * @param functionOwners the name of the function that owns each of these fields
 * @param exports empty in format 1, where every conclusion is public
 */
public record GateSpec(
        String id,
        int format,
        String summary,
        List<String> appliesTo,
        List<SettingSpec> settings,
        Map<String, String> owns,
        Map<String, String> functionOwners,
        List<Export> exports,
        List<LimitSpec> limits,
        List<ExtensionSpec> extensions) {

    /** The gate of the engine's own findings, which no pack may use as an id. */
    public static final String ENGINE = "engine";

    static GateSpec read(Node json) {
        Map<String, String> owns = new LinkedHashMap<>();
        json.get("owns").entries().forEach((field, reason) -> owns.put(field, reason.text()));
        Map<String, String> functionOwners = new LinkedHashMap<>();
        json.get("function_owners").entries().forEach((field, name) -> functionOwners.put(field, name.text()));
        return new GateSpec(
                json.get("id").text(),
                (int) json.get("format").whole(),
                json.get("summary").text(),
                json.get("applies_to").texts(),
                json.get("settings").items().stream()
                        .map(setting -> SettingSpec.read(setting.get("name").text(), setting))
                        .toList(),
                owns,
                functionOwners,
                json.get("exports").items().stream().map(Export::read).toList(),
                json.get("limits").items().stream().map(LimitSpec::read).toList(),
                json.get("extensions").items().stream().map(ExtensionSpec::read).toList());
    }

    /** Whether it is written in the current format. */
    public boolean isCurrent() {
        return format == Formats.CURRENT;
    }

    /** Whether an extension took rules out of it, which may leave its other parts unused. */
    public boolean hasLostRules() {
        return extensions.stream()
                .anyMatch(one -> !one.drops().isEmpty() || !one.replaces().isEmpty());
    }

    /** Whether a gate may be called so. */
    public static boolean isId(String id) {
        return id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*") && !SourceVersion.isKeyword(id) && !id.equals(ENGINE);
    }

    /** The Java package of a gate's rules and conclusions. */
    public static String packageOf(String id) {
        return CompiledPack.PACKAGE_PREFIX + id.replace('-', '_');
    }

    /** Of a conclusion that is written {@code gate.Name}. */
    public static String classOf(String conclusion) {
        int dot = conclusion.indexOf('.');
        return packageOf(conclusion.substring(0, dot)) + conclusion.substring(dot);
    }

    /** The gate of a class or package whose name, or path, starts with a gate's package. */
    public static String idOf(String name) {
        return name.split("[./]", 3)[1].replace('_', '-');
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", id);
        json.put("format", format);
        json.put("summary", summary);
        json.put("applies_to", appliesTo);
        json.put("settings", settings.stream().map(SettingSpec::toJson).toList());
        json.put("owns", owns);
        json.put("function_owners", functionOwners);
        json.put("exports", exports.stream().map(Export::toJson).toList());
        json.put("limits", limits.stream().map(LimitSpec::toJson).toList());
        if (!extensions.isEmpty()) {
            json.put(
                    "extensions", extensions.stream().map(ExtensionSpec::toJson).toList());
        }
        return json;
    }
}
