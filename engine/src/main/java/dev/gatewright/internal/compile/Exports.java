package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What each gate of format 2 offers to the others. A gate of format 1 offers all of its conclusions. */
record Exports(Map<String, GateInterface> gates) {
    private static final Pattern TYPE_OF_A_GATE = Pattern.compile("\\bgates\\.(\\w+)\\.(\\w+|\\*)");
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");

    /** A rule may insert its own gate's conclusions, and those that another gate has opened. */
    void requireOpen(String conclusion, RuleFile file, String place) {
        String gate = conclusion.substring(0, conclusion.indexOf('.'));
        String name = Names.simple(conclusion);
        boolean open = find(gate, name)
                .filter(export -> export.kind() == Export.Kind.OPEN_CONCLUSION)
                .isPresent();
        if (!open && !gate.equals(file.gate()) && isCurrent(gate) && !file.isForCompatibility()) {
            throw new RulesException(
                    place,
                    "only the gate `" + gate + "` may insert `" + name + "`",
                    "insert a conclusion of this gate's own");
        }
    }

    /** Refuses the use of what is private, an export that holds something private, and gates that import each other. */
    void check(RuleFile file, Problems problems) {
        if (!file.currentFormat() || file.isForCompatibility()) {
            return;
        }
        Set<String> imported = new HashSet<>(Set.of(file.gate()));
        for (PlainFile.Call use : usesIn(file)) {
            if (!use.gate().equals(file.gate())) {
                problems.attempt(() -> requireExported(use));
            }
            if (imported.add(use.gate()) && reaches(use.gate(), file.gate(), new HashSet<>())) {
                problems.add(
                        use.place(),
                        "the gates `" + file.gate() + "` and `" + use.gate() + "` import each other",
                        "move what both need into one of them; an @open conclusion lets the other add to it");
            }
        }
        problems.attempt(() -> refusePrivateMembers(file));
    }

    private boolean reaches(String from, String to, Set<String> seen) {
        return from.equals(to)
                || (seen.add(from)
                        && gates.containsKey(from)
                        && gate(from).imports().stream().anyMatch(next -> reaches(next, to, seen)));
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
        if (!gates.containsKey(use.gate())) {
            String fix = Spelling.nearest(use.gate(), gates.keySet())
                    .map(near -> "did you mean `" + near + "`?")
                    .orElse("if it is a built-in one, pass your folder with --add-rules and not with --rules");
            throw new RulesException(use.place(), "the pack has no gate `" + use.gate() + "`", fix);
        }
        boolean function = Character.isLowerCase(use.name().charAt(0));
        if (!isCurrent(use.gate()) && !function) {
            return;
        }
        if (use.name().equals("*")) {
            throw new RulesException(use.place(), "a star would import what is private too", "import each by its name");
        }
        if (find(use.gate(), use.name()).isEmpty() && !gate(use.gate()).isInput(use.name())) {
            List<String> offered =
                    gate(use.gate()).exports().stream().map(Export::name).toList();
            throw new RulesException(
                    use.place(),
                    "the gate `" + use.gate() + "` does not export `" + use.name() + "`",
                    offered.isEmpty() ? "mark it @exported there" : Spelling.suggest(use.name(), offered));
        }
    }

    private void refusePrivateMembers(RuleFile file) {
        GateInterface own = gate(file.gate());
        Set<String> hidden = own.declared().stream()
                .filter(name -> !own.isInput(name) && own.export(name).isEmpty())
                .collect(Collectors.toSet());
        for (Export export : own.exports()) {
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

    private Optional<Export> find(String gate, String name) {
        return gate(gate).export(name);
    }

    private boolean isCurrent(String gate) {
        return gate(gate).currentFormat();
    }

    private GateInterface gate(String id) {
        return Objects.requireNonNull(gates.get(id), id);
    }
}
