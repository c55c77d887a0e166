package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What each gate of format 2 offers to the others. A gate of format 1 offers all of its conclusions. */
final class Exports {
    private static final Pattern TYPE_OF_A_GATE = Pattern.compile("\\bgates\\.(\\w+)\\.(\\w+|\\*)");
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");

    private final Formats formats;
    private final List<RuleFile> files;
    private final Map<String, List<Export>> byGate = new HashMap<>();

    Exports(Formats formats, List<RuleFile> files) {
        this.formats = formats;
        this.files = files;
    }

    List<Export> of(String gate) {
        return byGate.getOrDefault(gate, List.of());
    }

    void add(String gate, Export export) {
        byGate.computeIfAbsent(gate, unseen -> new ArrayList<>()).add(export);
    }

    /** A rule may insert its own gate's conclusions, and those that another gate has opened. */
    void requireOpen(String conclusion, RuleFile file, String place) {
        String gate = conclusion.substring(0, conclusion.indexOf('.'));
        String name = Names.simple(conclusion);
        boolean open = find(gate, name)
                .filter(export -> export.kind() == Export.Kind.OPEN_CONCLUSION)
                .isPresent();
        if (!open && !gate.equals(file.gate()) && formats.isCurrent(gate) && !file.isForCompatibility()) {
            throw new RulesException(
                    place,
                    "only the gate `" + gate + "` may insert `" + name + "`",
                    "insert a conclusion of this gate's own");
        }
    }

    /** Refuses the use of what is private, an export that holds something private, and gates that import each other. */
    void check(Problems problems) {
        Map<String, Map<String, String>> imports = new TreeMap<>();
        for (RuleFile file : files) {
            if (formats.isCurrent(file.gate()) && !file.isForCompatibility()) {
                Map<String, String> own = imports.computeIfAbsent(file.gate(), gate -> new TreeMap<>());
                for (PlainFile.Call use : usesIn(file)) {
                    if (!use.gate().equals(file.gate())) {
                        own.putIfAbsent(use.gate(), use.place());
                        problems.attempt(() -> requireExported(use));
                    }
                }
                problems.attempt(() -> refusePrivateMembers(file));
            }
        }
        imports.forEach((gate, own) -> own.forEach((other, place) -> {
            if (reaches(other, gate, imports, new HashSet<>())) {
                problems.add(
                        place,
                        "the gates `" + gate + "` and `" + other + "` import each other",
                        "move what both need into one of them; an @open conclusion lets the other add to it");
            }
        }));
    }

    private static boolean reaches(String from, String to, Map<String, Map<String, String>> imports, Set<String> seen) {
        return from.equals(to)
                || (seen.add(from)
                        && imports.getOrDefault(from, Map.of()).keySet().stream()
                                .anyMatch(next -> reaches(next, to, imports, seen)));
    }

    private static List<PlainFile.Call> usesIn(RuleFile file) {
        List<PlainFile.Call> uses = new ArrayList<>(file.plain().calls());
        String text = file.file().text();
        TYPE_OF_A_GATE.matcher(Code.of(text).text()).results().forEach(named -> {
            int line = (int) text.substring(0, named.start() + 1).lines().count();
            uses.add(new PlainFile.Call(
                    named.group(1).replace('_', '-'),
                    named.group(2),
                    file.file().place(line)));
        });
        return uses;
    }

    private void requireExported(PlainFile.Call use) {
        List<String> gates = files.stream().map(RuleFile::gate).distinct().toList();
        if (!gates.contains(use.gate())) {
            String fix = Spelling.nearest(use.gate(), gates)
                    .map(near -> "did you mean `" + near + "`?")
                    .orElse("if it is a built-in one, pass your folder with --add-rules and not with --rules");
            throw new RulesException(use.place(), "the pack has no gate `" + use.gate() + "`", fix);
        }
        boolean function = Character.isLowerCase(use.name().charAt(0));
        if (!formats.isCurrent(use.gate()) && !function) {
            return;
        }
        if (use.name().equals("*")) {
            throw new RulesException(use.place(), "a star would import what is private too", "import each by its name");
        }
        if (find(use.gate(), use.name()).isEmpty() && !isInput(use)) {
            List<String> offered = of(use.gate()).stream().map(Export::name).toList();
            throw new RulesException(
                    use.place(),
                    "the gate `" + use.gate() + "` does not export `" + use.name() + "`",
                    offered.isEmpty() ? "mark it @exported there" : Spelling.suggest(use.name(), offered));
        }
    }

    private boolean isInput(PlainFile.Call use) {
        return files.stream()
                .filter(file -> file.gate().equals(use.gate()))
                .anyMatch(file -> file.inputs().contains(use.name()));
    }

    private void refusePrivateMembers(RuleFile file) {
        Set<String> hidden = files.stream()
                .filter(own -> own.gate().equals(file.gate()))
                .flatMap(own ->
                        own.declared().stream().filter(name -> !own.inputs().contains(name)))
                .filter(name -> find(file.gate(), name).isEmpty())
                .collect(Collectors.toSet());
        for (Export export : of(file.gate())) {
            boolean here = file.declared().contains(export.name())
                    || file.plain().functions().stream()
                            .anyMatch(head -> head.name().equals(export.name()));
            Optional<String> leaked = TYPE_NAME
                    .matcher(export.members() + " " + export.result())
                    .results()
                    .map(MatchResult::group)
                    .filter(hidden::contains)
                    .findFirst();
            if (here && leaked.isPresent()) {
                throw new RulesException(
                        file.file().placeOf(export.name(), 1, Integer.MAX_VALUE),
                        "`" + export.name() + "` is exported, but has the private `" + leaked.get() + "` in it",
                        "export that too, or give only the values that others need");
            }
        }
    }

    Optional<Export> find(String gate, String name) {
        return of(gate).stream().filter(export -> export.name().equals(name)).findFirst();
    }
}
