package dev.gatewright.release.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Containment;
import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import dev.gatewright.internal.run.Setup;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An added gate of format 1 sees what the first release concluded, wherever the two releases give one verdict. */
class ConclusionsTest {
    /** The wording of messages is not promised. */
    private static final Set<String> WORDING = Set.of("reason", "summary", "extent", "rerunExtent");

    private static final Judge THEN = released();

    static List<Named<Judge>> judges() {
        Judge small = new Setup().judgeWith(ForFormatOne.GATES);
        Judge large = new Judge(Network.inLayers(small.pack()), small.settings(), small.required(), small.deadline());
        return List.of(Named.of("in one session", small), Named.of("in layers", large));
    }

    private static Judge released() {
        PackSource stored = PackSource.read(Path.of("format-1/gates")).plus(ForFormatOne.MARKERS);
        String edited = "proof-of-work/proof-of-work.drl";
        PackSource source = stored.with(edited, stored.file(edited).text().replace("bytes < $", "bytes <= $"));
        return new Setup().judgeWith(PackCompiler.compileVariant(source).load(source));
    }

    @ParameterizedTest
    @MethodSource("judges")
    void a_marker_that_it_inserts_still_keeps_the_built_in_rules_from_firing(Judge now) {
        List<Fact> facts =
                Journal.at(Path.of("src/test/resources/markers.jsonl")).read();
        assertThat(new Drawn(now, facts, List.of()).findings)
                .isEqualTo(new Drawn(THEN, facts, List.of()).findings)
                .anyMatch(finding -> finding.startsWith("suite-failed plain"))
                .noneMatch(finding -> finding.startsWith("suite-failed marked"));
    }

    @ParameterizedTest
    @MethodSource("judges")
    void every_promised_conclusion_is_drawn_as_it_was(Judge now) throws IOException {
        List<String> promised = Files.readAllLines(Path.of("snapshots/rules.txt")).stream()
                .filter(line -> line.matches("conclusion gates\\.(?!agent_stop)\\w+\\.\\w+"))
                .map(line -> line.substring("conclusion ".length()))
                .toList();

        Set<String> compared = new HashSet<>();
        List<String> differences = new ArrayList<>();
        for (Case tested : CaseFile.read(ForFormatOne.GATES)) {
            if (tested.facts().stream().anyMatch(ConclusionsTest::isNew)) {
                continue;
            }
            Drawn before = new Drawn(THEN, tested.facts(), promised);
            Drawn after = new Drawn(now, tested.facts(), promised);
            if (before.findings.equals(after.findings)) {
                promised.stream()
                        .filter(type -> !Objects.equals(before.conclusions.get(type), after.conclusions.get(type)))
                        .forEach(type -> differences.add(tested.place() + ": " + type + " was "
                                + before.conclusions.get(type) + ", and is " + after.conclusions.get(type)));
                compared.addAll(before.conclusions.keySet());
            }
        }
        assertThat(differences).isEmpty();
        assertThat(compared).containsExactlyInAnyOrderElementsOf(promised);
    }

    /** The first release had no containment, and no scope of a build. */
    private static boolean isNew(Fact fact) {
        return fact instanceof Containment || (fact instanceof BuildCycle build && build.scope() != null);
    }

    private static final class Drawn implements Observer {
        private final List<String> types;
        private final Map<String, Set<String>> conclusions = new TreeMap<>();
        private final List<String> findings;

        Drawn(Judge judge, List<Fact> facts, List<String> types) {
            this.types = types;
            List<Fact> known =
                    facts.stream().filter(fact -> !(fact instanceof CustomFact)).toList();
            findings = known.isEmpty()
                    ? List.of()
                    : judge.judge(known, null, this).findings().stream()
                            .map(finding -> finding.code() + " " + finding.subject() + finding.evidence())
                            .sorted()
                            .toList();
        }

        @Override
        public void concluded(Object conclusion) {
            String type = conclusion.getClass().getName();
            if (types.contains(type)) {
                conclusions.computeIfAbsent(type, unseen -> new TreeSet<>()).add(show(conclusion));
            }
        }

        private String show(@Nullable Object value) {
            if (value instanceof Collection<?> items) {
                return items.stream().map(this::show).sorted().toList().toString();
            }
            if (value == null || !types.contains(value.getClass().getName())) {
                return String.valueOf(value);
            }
            Map<String, String> fields = new TreeMap<>();
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !WORDING.contains(field.getName())) {
                    field.setAccessible(true);
                    try {
                        fields.put(field.getName(), show(field.get(value)));
                    } catch (IllegalAccessException impossible) {
                        throw new LinkageError("the field was made accessible", impossible);
                    }
                }
            }
            return fields.toString();
        }
    }
}
