package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A gate's gate.yaml. */
record GateFile(String id, Node yaml) {
    private static final long FORMAT = 1;
    private static final List<String> KEYS = List.of("format", "summary", "applies_to", "mode", "settings", "owns");

    static GateFile of(String id, PackSource source) {
        List<PackFile> own =
                source.files().stream().filter(file -> file.gate().equals(id)).toList();
        List<PackFile> gateFiles =
                own.stream().filter(file -> file.role() == PackFile.Role.GATE).toList();
        if (gateFiles.size() != 1) {
            throw new RulesException(
                    (gateFiles.isEmpty() ? own.get(own.size() - 1) : gateFiles.get(1)).origin(),
                    "the gate `" + id + "` has " + (gateFiles.isEmpty() ? "no gate.yaml" : "two gate files"),
                    "keep one gate.yaml in its folder, with a `summary` and `applies_to`");
        }
        PackFile file = gateFiles.get(0);
        if (!GateSpec.isId(id)) {
            throw new RulesException(
                    file.origin(),
                    Spelling.quote(id) + " cannot be a gate's id",
                    "name its folder in lower-case words with hyphens, other than `engine` or a Java keyword");
        }
        Node yaml = Yaml.read(file.origin(), file.text());
        long format = yaml.get("format").optionalWhole().orElse(FORMAT);
        if (format != FORMAT) {
            throw yaml.get("format")
                    .error(
                            "the gate is in format " + format + ", and this version reads format " + FORMAT,
                            "use a newer Gatewright");
        }
        return new GateFile(id, yaml.only(KEYS));
    }

    String place() {
        return yaml.place();
    }

    GateSpec spec(List<FactType> types) {
        Map<String, String> owns = new LinkedHashMap<>();
        yaml.get("owns").entries().forEach((field, reason) -> owns.put(field, reasonFor(reason)));
        return new GateSpec(id, yaml.get("summary").text().strip(), appliesTo(types), settings(), owns);
    }

    List<Claim> claims() {
        return yaml.get("owns").entries().values().stream()
                .map(entry -> new Claim(entry.name(), id, null, entry.place()))
                .toList();
    }

    private static String reasonFor(Node entry) {
        return entry.optionalText()
                .orElseThrow(() -> entry.error(
                        "the gate owns `" + entry.name() + "` without a reason", "say why no one rule can own it"))
                .strip();
    }

    private List<String> appliesTo(List<FactType> types) {
        Node listed = yaml.get("applies_to");
        List<Node> items = listed.isText() ? List.of(listed) : listed.items();
        if (items.isEmpty()) {
            throw listed.error("the gate applies to nothing", "list fact types, as in `applies_to: [suite_run]`");
        }
        List<String> known = types.stream().map(FactType::name).toList();
        return items.stream()
                .map(item -> known.stream()
                        .filter(name -> Spelling.squash(name).equals(Spelling.squash(item.text())))
                        .findFirst()
                        .orElseThrow(() -> item.error(
                                "unknown fact type " + Spelling.quote(item.text()),
                                Spelling.suggest(item.text(), known))))
                .toList();
    }

    private List<SettingSpec> settings() {
        Node mode = yaml.get("mode");
        List<SettingSpec> settings = new ArrayList<>();
        settings.add(mode.isAbsent() ? Mode.setting(id) : Mode.setting(id).withDefault(mode.plain(), mode.place()));
        for (Node entry : yaml.get("settings").entries().values()) {
            String name = id + "." + entry.name().toLowerCase(Locale.ROOT);
            if (settings.stream()
                    .anyMatch(known -> Spelling.squash(known.name()).equals(Spelling.squash(name)))) {
                throw entry.error("the gate already has the setting `" + name + "`", "rename or remove this one");
            }
            if (!entry.isObject()) {
                throw entry.error("the setting `" + name + "` is a bare value", "write {default: ..., about: ...}");
            }
            settings.add(SettingSpec.read(name, entry));
        }
        return settings;
    }
}
