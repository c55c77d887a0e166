package dev.gatewright.internal.cases;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.FactReader;
import dev.gatewright.internal.language.Wording;
import dev.gatewright.internal.pack.Extension;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Recent;
import dev.gatewright.internal.run.Settings;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/**
 * A file of cases. One in a gate's folder is judged by that gate and by each gate whose finding it names, all enforced,
 * with the others off: so a gate that only warns can be tested, and a new gate breaks no old case. Any other file is
 * judged by the whole pack in its declared modes.
 */
public final class CaseFile {
    static final String NOTHING_CHECKED = "nothing-checked";
    private static final int MAX_PARSED_FILES = 64;

    /** A watch or a reload reads every case after each edit, though few files change. */
    private static final Recent<PackFile, List<Node>> PARSED = new Recent<>(MAX_PARSED_FILES);

    private final Manifest manifest;
    private final FactReader factReader;
    private final String gate;
    private final Map<String, Set<String>> gatesByCode = new TreeMap<>(Map.of(NOTHING_CHECKED, Set.of()));
    private final Set<String> names = new HashSet<>();
    private final Map<List<Settings.Choice>, Settings> settings = new HashMap<>();

    private CaseFile(Manifest manifest, PackFile file) {
        this.manifest = manifest;
        this.factReader = new FactReader(manifest.factTypes());
        this.gate = manifest.gateIds().contains(file.gate()) ? file.gate() : "";
        for (RuleSpec rule : manifest.rules()) {
            if (rule.finding() != null) {
                gatesByCode
                        .computeIfAbsent(rule.finding().code(), code -> new TreeSet<>())
                        .add(rule.gate());
            }
        }
    }

    /** A pack's cases, but for those that an extension drops. Fails with a {@code RulesException} that names each case that cannot be read. */
    public static List<Case> read(Pack pack) {
        List<PackFile> files = pack.source().files(PackFile.Role.CASES);
        Map<String, Node> dropped = new LinkedHashMap<>();
        List<Extension> extensions = Extension.in(pack.source());
        extensions.forEach(extension -> extension.droppedCases().forEach(name -> dropped.put(name.text(), name)));
        Set<String> names = new HashSet<>();
        List<Case> cases = read(files, pack.manifest(), (file, name) -> {
            boolean inherited = extensions.stream().noneMatch(extension -> extension.holds(file));
            if (inherited) {
                names.add(name);
            }
            return !inherited || !dropped.containsKey(name);
        });
        Problems problems = new Problems();
        dropped.values().stream()
                .filter(name -> !names.contains(name.text()))
                .forEach(name -> problems.add(
                        name.place(),
                        "the pack has no case \"" + name.text() + "\"",
                        Wording.nearest(name.text(), names)
                                .map(near -> "did you mean \"" + near + "\"?")
                                .orElse("remove it here")));
        problems.refuseIfAny();
        return cases;
    }

    /** As {@link #read(Pack)}, for files that need not be the pack's own. */
    public static List<Case> read(List<PackFile> files, Manifest manifest) {
        return read(files, manifest, (file, name) -> true);
    }

    private static List<Case> read(List<PackFile> files, Manifest manifest, BiPredicate<PackFile, String> wanted) {
        List<Case> cases = new ArrayList<>();
        Problems problems = new Problems();
        for (PackFile file : files) {
            CaseFile reader = new CaseFile(manifest, file);
            problems.attempt(() -> PARSED.get(file, () -> itemsOf(file))
                    .forEach(item -> problems.attempt(() -> {
                        if (wanted.test(file, item.get("name").optionalText().orElse(""))) {
                            cases.add(reader.read(item));
                        }
                    })));
        }
        problems.refuseIfAny();
        return List.copyOf(cases);
    }

    private static List<Node> itemsOf(PackFile file) {
        Node list = file.path().toLowerCase(Locale.ROOT).endsWith(".json")
                ? Documents.json(file.origin(), 1, file.text())
                : Yaml.read(file.origin(), file.text());
        if (!list.isList() || list.items().isEmpty()) {
            throw list.error(
                    "it holds no list of cases",
                    "give each case a `- name:` with `facts` and `expect`, or move the file out of the pack");
        }
        return list.items();
    }

    private Case read(Node json) {
        Node name = json.only(List.of("name", "settings", "facts", "expect")).get("name");
        if (!names.add(name.text())) {
            throw name.error("an earlier case is also named " + Spelling.quote(name.text()), "rename one");
        }
        List<Fact> facts =
                json.get("facts").items().stream().map(factReader::read).toList();
        if (facts.isEmpty()) {
            throw json.get("facts").error("the case has no facts", "list them under `facts`");
        }
        if (!json.has("expect")) {
            throw json.error("the case expects nothing", "add `expect` with a `decision` and `findings`");
        }
        Node expect = json.get("expect").only(List.of("decision", "findings"));
        List<ExpectedFinding> findings =
                expect.get("findings").items().stream().map(this::finding).toList();
        List<Settings.Choice> choices = modesFor(findings);
        json.get("settings")
                .entries()
                .forEach((setting, value) -> choices.add(new Settings.Choice(setting, value.plain(), value.place())));
        Expectation expected =
                new Expectation(oneOf(Decision.values(), expect.get("decision")), findings, gate.isEmpty());
        return new Case(
                gate,
                name.text(),
                json.place(),
                settings.computeIfAbsent(choices, chosen -> new Settings(manifest, chosen)),
                facts,
                expected);
    }

    private ExpectedFinding finding(Node json) {
        Node code = json.only(List.of("code", "effect", "would", "subject", "data", "cites", "message"))
                .get("code");
        // Where an extension took the finding away, the case can be read, and then fails under its name.
        if (!gatesByCode.containsKey(code.text()) && manifest.gates().stream().noneMatch(GateSpec::hasLostRules)) {
            throw code.error(
                    "no rule gives the finding " + Spelling.quote(code.text()),
                    Spelling.suggest(code.text(), gatesByCode.keySet()));
        }
        Node cites = json.get("cites");
        return new ExpectedFinding(
                code.text(),
                oneOf(Effect.values(), json.get("effect")),
                json.has("would") ? oneOf(Effect.values(), json.get("would")) : null,
                json.get("subject").text(),
                json.get("data").plainEntries(),
                cites.isList()
                        ? cites.items().stream().map(Node::whole).toList()
                        : cites.optionalWhole().orElse(null),
                json.get("message").optionalText().orElse(""));
    }

    private List<Settings.Choice> modesFor(List<ExpectedFinding> findings) {
        List<Settings.Choice> modes = new ArrayList<>();
        if (!gate.isEmpty()) {
            Set<String> on = new HashSet<>(Set.of(gate));
            findings.forEach(finding -> on.addAll(gatesMeantBy(finding.code())));
            for (String id : manifest.gateIds()) {
                modes.add(new Settings.Choice(Mode.settingName(id), on.contains(id) ? "enforce" : "off", ""));
            }
        }
        return modes;
    }

    /** Where several gates give one code: this gate, else those whose conclusions it uses, else all of them. */
    private Set<String> gatesMeantBy(String code) {
        Set<String> givers = gatesByCode.getOrDefault(code, Set.of());
        if (givers.contains(gate)) {
            return Set.of(gate);
        }
        Set<String> used = new HashSet<>();
        for (RuleSpec rule : manifest.rulesOf(gate)) {
            rule.matches().forEach(type -> used.add(type.substring(0, Math.max(0, type.indexOf('.')))));
        }
        used.retainAll(givers);
        return used.isEmpty() ? givers : used;
    }

    private static <E extends Enum<E>> E oneOf(E[] values, Node json) {
        List<String> ids = Arrays.stream(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = ids.indexOf(json.text().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw json.error(
                    "unknown " + json.name() + " " + Spelling.quote(json.text()), Spelling.suggest(json.text(), ids));
        }
        return values[index];
    }
}
