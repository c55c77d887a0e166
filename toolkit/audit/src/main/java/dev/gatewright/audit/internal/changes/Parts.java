package dev.gatewright.audit.internal.changes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gatewright.Effect;
import dev.gatewright.ListedFinding;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.ListedSetting;
import dev.gatewright.Listing;
import dev.gatewright.audit.internal.SettingValues;
import dev.gatewright.audit.internal.changes.Part.Kind;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Yaml;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A listing, taken apart. */
final class Parts {
    private static final Pattern GATE_FILE = Pattern.compile("(?i)(?:[^/]+/){1,2}gate\\.(?:ya?ml|json)");
    /** These keys of a gate.yaml show as settings, owners and rules, or decide nothing. */
    private static final Set<String> SHOWN_ELSEWHERE = Set.of("settings", "owns", "drop", "drop_cases", "extends");

    private final Listing listing;
    private final Map<String, String> files = new TreeMap<>();
    private final Map<PartKey, Part> parts = new LinkedHashMap<>();
    private final Map<String, Set<String>> owners = new TreeMap<>();

    Parts(Listing listing) {
        this.listing = listing;
        Documents.json("pack", 1, listing.pack().toJson())
                .entries()
                .forEach((path, text) -> files.put(path, text.text()));
        listing.gates().forEach(this::add);
        owners.forEach((field, names) -> add(Part.valued("", Kind.OWNER, field, String.join(" and ", names))));
        files.forEach((path, text) -> {
            if (Texts.endsInAny(path, List.of(".drl", ".dslr"))) {
                Definitions.inRules(path, text).forEach(this::add);
            } else if (Texts.endsInAny(path, List.of(".dsl"))) {
                Definitions.inVocabulary(path, text).forEach(this::add);
            }
        });
    }

    /** Empty for a file at the pack's root. */
    static String gateOf(String path) {
        return path.substring(0, Math.max(0, path.indexOf('/')));
    }

    static PartKey keyOf(ListedRule rule) {
        return new PartKey(rule.gate(), Kind.RULE, rule.name());
    }

    Map<PartKey, Part> byKey() {
        return parts;
    }

    /** Those that can change a verdict. */
    Map<String, String> files() {
        return files;
    }

    Stream<ListedRule> rules() {
        return listing.gates().stream().flatMap(gate -> gate.rules().stream());
    }

    /** Which of {@code kept} each rule with {@code @otherwise} comes after. Other rules show as added or removed. */
    void addOrderAmong(Collection<PartKey> kept) {
        ListedRule above = null;
        for (ListedRule rule :
                rules().filter(rule -> kept.contains(keyOf(rule))).toList()) {
            boolean follows =
                    rule.isOtherwise() && above != null && above.file().equals(rule.file());
            String place = follows ? "after \"" + Objects.requireNonNull(above).name() + "\"" : "first";
            add(Part.valued(rule.gate(), Kind.ORDER, rule.name(), place));
            above = rule;
        }
    }

    private void add(ListedGate gate) {
        add(new Part(new PartKey(gate.id(), Kind.GATE, gate.id()), null, linesOf(gate), ""));
        if (gate.isRequired()) {
            add(Part.valued(gate.id(), Kind.SETTING, "required", true));
        }
        gate.settings().forEach(setting -> add(partOf(gate, setting)));
        gate.findings().stream()
                .collect(groupingBy(ListedFinding::code, TreeMap::new, Collectors.toList()))
                .forEach((code, findings) -> add(Part.valued(gate.id(), Kind.EFFECT, code, effectOf(gate, findings))));
        for (ListedRule rule : gate.rules()) {
            add(new Part(keyOf(rule), null, linesOf(rule), rule.place()));
            rule.owns().forEach(field -> own(field, "the rule \"" + rule.name() + "\" of " + gate.id()));
        }
        gate.owns().keySet().forEach(field -> own(field, "the gate " + gate.id()));
        gate.functionOwners().forEach((field, name) -> own(field, "the function " + name + " of " + gate.id()));
    }

    /** Parts of one name, such as the imports of several files, become one. */
    private void add(Part part) {
        parts.merge(part.key(), part, (first, next) -> {
            List<String> lines =
                    Stream.concat(first.lines().stream(), next.lines().stream()).toList();
            return new Part(first.key(), first.value(), lines, first.place());
        });
    }

    private void own(String field, String owner) {
        owners.computeIfAbsent(field, first -> new TreeSet<>()).add(owner);
    }

    /** A finding's mode is listed only once it is chosen, so it is written in no file. */
    private static Part partOf(ListedGate gate, ListedSetting setting) {
        boolean isOfAFinding = setting.name().matches(".+\\..+\\.mode");
        List<String> lines = isOfAFinding
                ? List.of()
                : List.of(
                        "default: " + SettingValues.show(setting.defaultValue()),
                        "accepts: " + setting.accepts(),
                        "about: " + setting.about());
        return new Part(new PartKey(gate.id(), Kind.SETTING, setting.name()), setting.value(), lines, "");
    }

    private static String effectOf(ListedGate gate, List<ListedFinding> ofOneCode) {
        String written = ofOneCode.stream()
                .map(finding -> finding.effect().id())
                .distinct()
                .collect(joining(" or "));
        return switch (gate.modeOf(ofOneCode.get(0).code())) {
            case "off" -> "off";
            case "warn" -> written.equals(Effect.NOTE.id()) ? written : "note (would " + written + ")";
            default -> written;
        };
    }

    /** Its gate.yaml, and those of its extensions. */
    private List<String> linesOf(ListedGate gate) {
        List<String> lines = new ArrayList<>();
        files.forEach((path, text) -> {
            if (gateOf(path).equals(gate.id()) && GATE_FILE.matcher(path).matches()) {
                String extension = path.substring(gate.id().length() + 1, path.lastIndexOf('/') + 1);
                new TreeMap<>(Yaml.read(path, text).plainEntries()).forEach((key, value) -> {
                    if (!SHOWN_ELSEWHERE.contains(key) && (extension.isEmpty() || !key.equals("format"))) {
                        lines.add(extension + key + ": " + SettingValues.show(value));
                    }
                });
            }
        });
        return lines;
    }

    private List<String> linesOf(ListedRule rule) {
        return files.getOrDefault(rule.file(), "")
                .lines()
                .limit(rule.endLine())
                .skip(rule.line() - 1)
                .map(String::strip)
                .filter(Definitions::isCode)
                .toList();
    }
}
