package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.Extension;
import dev.gatewright.internal.pack.ExtensionSpec;
import dev.gatewright.internal.pack.Format1;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.LimitSpec;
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
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A gate's gate.yaml, and those of its extensions, which add fact types, settings and fields to it. */
record GateFile(String id, Node yaml, List<Node> extensions) {
    private static final List<String> KEYS =
            List.of("format", "summary", "applies_to", "mode", "settings", "owns", "single_owner", "limits", "extends");

    static GateFile of(String id, PackSource source) {
        List<Extension> extensions = Extension.in(source).stream()
                .filter(extension -> extension.gate().equals(id))
                .toList();
        List<PackFile> own = source.files().stream()
                .filter(file -> file.gate().equals(id))
                .filter(file -> extensions.stream().noneMatch(extension -> extension.holds(file)))
                .toList();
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
        boolean current = Formats.formatIn(yaml) == Formats.CURRENT;
        return new GateFile(
                id,
                yaml.only(current ? KEYS : KEYS.subList(0, KEYS.indexOf("single_owner"))),
                extensions.stream().map(Extension::yaml).toList());
    }

    String place() {
        return yaml.place();
    }

    GateSpec spec(List<FactType> types, List<Claim> ofFunctions, List<Export> exports, List<ExtensionSpec> changes) {
        Map<String, String> owns = new LinkedHashMap<>();
        entriesOf("owns").forEach(reason -> owns.put(reason.name(), reasonFor(reason)));
        Map<String, String> functionOwners = new TreeMap<>();
        for (Claim claim : ofFunctions) {
            functionOwners.put(claim.field(), Objects.requireNonNull(claim.function()));
        }
        int format = Formats.formatIn(yaml);
        List<LimitSpec> limits = format == Formats.CURRENT
                ? yaml.get("limits").items().stream()
                        .map(entry -> limit(entry, types))
                        .toList()
                : Format1.TERMS.limits();
        return new GateSpec(
                id,
                format,
                yaml.get("summary").text().strip(),
                appliesTo(types),
                settings(),
                owns,
                functionOwners,
                exports,
                limits,
                changes);
    }

    List<Claim> claims() {
        return entriesOf("owns").stream()
                .map(entry -> Claim.ofGate(entry.name(), id, entry.place()))
                .toList();
    }

    /** The fields that no whole gate may own, each with its place. */
    Map<String, String> singleOwner() {
        Map<String, String> places = new LinkedHashMap<>();
        yaml.get("single_owner").items().forEach(field -> places.put(field.text(), field.place()));
        return places;
    }

    private static LimitSpec limit(Node entry, List<FactType> types) {
        LimitSpec limit = LimitSpec.read(entry);
        List<String> known = types.stream()
                .flatMap(type -> type.fields().stream().map(field -> type.javaName() + "." + field.javaName()))
                .toList();
        for (String field : List.of(limit.field(), limit.field().replaceFirst("\\..*", "") + "." + limit.per())) {
            if (!known.contains(field)) {
                throw entry.error("there is no field " + Spelling.quote(field), Spelling.suggest(field, known));
            }
        }
        return limit;
    }

    private static String reasonFor(Node entry) {
        return entry.optionalText()
                .orElseThrow(() -> entry.error(
                        "the gate owns `" + entry.name() + "` without a reason", "say why no one rule can own it"))
                .strip();
    }

    private List<String> appliesTo(List<FactType> types) {
        List<Node> items = all("applies_to")
                .flatMap(listed -> listed.isText() ? Stream.of(listed) : listed.items().stream())
                .toList();
        if (items.isEmpty()) {
            throw yaml.get("applies_to")
                    .error("the gate applies to nothing", "list fact types, as in `applies_to: [suite_run]`");
        }
        List<String> known = types.stream().map(FactType::name).toList();
        return items.stream()
                .map(item -> known.stream()
                        .filter(name -> Spelling.squash(name).equals(Spelling.squash(item.text())))
                        .findFirst()
                        .orElseThrow(() -> item.error(
                                "unknown fact type " + Spelling.quote(item.text()),
                                Spelling.suggest(item.text(), known))))
                .distinct()
                .toList();
    }

    private List<SettingSpec> settings() {
        Node mode = yaml.get("mode");
        List<SettingSpec> settings = new ArrayList<>();
        settings.add(mode.isAbsent() ? Mode.setting(id) : Mode.setting(id).withDefault(mode.plain(), mode.place()));
        for (Node entry : entriesOf("settings")) {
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

    private List<Node> entriesOf(String key) {
        return all(key).flatMap(map -> map.entries().values().stream()).toList();
    }

    private Stream<Node> all(String key) {
        return Stream.concat(Stream.of(yaml), extensions.stream()).map(file -> file.get(key));
    }
}
