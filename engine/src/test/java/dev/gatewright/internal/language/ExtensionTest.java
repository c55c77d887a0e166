package dev.gatewright.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.CaseReport;
import dev.gatewright.Gates;
import dev.gatewright.ListedGate;
import dev.gatewright.Mutants;
import dev.gatewright.RulePack;
import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtensionTest {
    private static final String EXTENDS = "format: 2\nextends: size\n";
    private static final String GIVES = " @effect(\"block\") @remedy(\"Split it.\") ";
    private static final String SIZE = """
            function boolean over(File file, long most) { return file.bytes > most; }
            rule "a huge file is refused" @finding("huge") GIVES when $f : File(over(this, 1000)) then findings.about($f.path); end
            rule "a large file is refused" @otherwise @finding("large") GIVES when $f : File(over(this, 100)) then findings.about($f.path); end
            rule "any other file is noted" @otherwise @finding("small") GIVES when $f : File() then findings.about($f.path); end
            """;
    private static final String CASE = """
            - name: a huge file blocks
              facts: [{type: file, path: a, exists: true, bytes: 5000}]
              expect: {decision: block, findings: [{code: huge, effect: block, subject: a}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheGate() throws IOException {
        write(
                "pack/size/gate.yaml",
                "{format: 2, summary: Files are small., applies_to: [file], owns: {File.bytes: All ask.}}");
        write("pack/size/size.drl", SIZE);
        write("pack/size/cases.yaml", CASE);
    }

    @Test
    void rules_are_added_replaced_and_dropped_within_their_chain() throws IOException {
        write("ours/size/gate.yaml", EXTENDS + """
                drop: a huge file is refused
                drop_cases: a huge file blocks
                settings: {most: {default: 500}}
                """);
        write("ours/size/ours.drl", """
                rule "a lock file is exempt" @before("a large file is refused") when File(path == "lock") then end
                rule "a file above our limit is refused" @replaces("a large file is refused") @otherwise @finding("large") GIVES
                when Setting(name == "size.most", $most : number) $f : File(bytes > $most) then findings.about($f.path); end
                rule "an empty file is refused" @otherwise @finding("empty") GIVES when $f : File(bytes == 0) then findings.about($f.path); end
                """);
        write("ours/size/cases.yaml", CASE.replace("code: huge", "code: large"));
        Gates gates = builder().build();

        Verdict verdict = gates.judge(List.of(file("lock", 5000), file("a", 5000), file("b", 200), file("c", 0)));
        assertThat(verdict.findings())
                .map(finding -> finding.gate() + " " + finding.code() + " " + finding.subject())
                .containsExactlyInAnyOrder("size large a", "size small b", "size empty c");
        ListedGate listed = gates.listing().gates().get(0);
        assertThat(listed.droppedRules()).containsExactly("a huge file is refused");
        assertThat(listed.rules())
                .map(rule ->
                        rule.extension().orElse("-") + " " + rule.replaces().orElse("-"))
                .containsExactly("- -", "size -", "size a large file is refused", "size -");
        assertThat(gates.runCases().results()).singleElement().matches(CaseReport.Result::passed);
        assertThat(gates.pack().cases().mutants(Set.of(Mutants.Kind.CONSTRAINT)).run(() -> {}))
                .isNotEmpty()
                .noneMatch(mutant -> mutant.fate() == Mutants.Fate.INVALID);
        // As a decision record keeps it.
        assertThat(Gates.builder()
                        .rules(RulePack.fromJson("kept", gates.pack().toJson()))
                        .pack()
                        .digest())
                .isEqualTo(gates.pack().digest());
    }

    @Test
    void what_only_dropped_rules_used_may_stay_and_their_cases_fail() throws IOException {
        write("ours/lax/gate.yaml", EXTENDS + "drop: [a huge file is refused, a large file is refused]");
        assertThat(builder().build().runCases().results()).singleElement().matches(result -> !result.passed());

        write("ours/lax/gate.yaml", EXTENDS + "drop_cases: a huge file is blocked");
        assertThatThrownBy(() -> builder().pack().cases()).hasMessageContaining("did you mean \"a huge file blocks\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            drop: a big file is refused | | gate.yaml:3 | has no rule "a big file is refused"; it may have been renamed: did you mean
            | rule "a" @replaces("gone") when File() then end | a.drl:1 | `gatewright rules list --gate size` shows the names
            | rule "a" @before(gone) when File() then end | a.drl:1 | `@before` needs one text in quotes
            drop: any other file is noted | rule "a" @replaces("any other file is noted") when File() then end | a.drl:1 | already dropped or replaced
            | rule "any other file is noted" when File() then end | a.drl:1 | add @replaces("any other file is noted")
            | rule "a" @before("a huge file is refused") when Step() then end | a.drl:1 | one rule for each `File`
            | rule "a" @before("any other file is noted") when File() then end | size.drl:4 | can never fire, since "a"
            mode: warn | | gate.yaml:3 | mode
            """)
    void a_mistake_is_refused_at_its_line(String keys, String rules, String place, String told) throws IOException {
        write("ours/mine/gate.yaml", EXTENDS + Objects.toString(keys, ""));
        write("ours/mine/a.drl", Objects.toString(rules, ""));
        assertThatThrownBy(() -> builder().build())
                .hasMessageContaining(place + ": ")
                .hasMessageContaining(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {format: 2, extends: sise} | no gate `sise` to extend; did you mean `size`?
            {extends: size} | write `format: 2`
            {format: 2, extends: ../size} | is no gate's id
            {format: 2, summary: A fork., applies_to: [file]} | write `extends: size`
            """)
    void it_must_name_a_gate(String yaml, String told) throws IOException {
        write("ours/size/gate.yaml", yaml);
        assertThatThrownBy(() -> builder().build()).hasMessageContaining(told);
    }

    @Test
    void an_added_extension_keeps_the_gate_and_replaces_its_earlier_self() throws IOException {
        write("ours/mine/gate.yaml", EXTENDS);
        write("ours/mine/old.drl", "");
        RulePack before = builder().pack();
        Files.move(folder.resolve("ours/mine/old.drl"), folder.resolve("ours/mine/new.drl"));
        assertThat(before.with(RulePack.read(folder.resolve("ours"))).files())
                .containsKeys("size/size.drl", "size/mine/new.drl")
                .doesNotContainKey("size/mine/old.drl");
    }

    @Test
    void one_finding_has_a_mode_of_its_own() {
        List<Fact> facts = List.of(file("a", 5000), file("b", 200));
        Function<Map<String, Object>, Verdict> with = settings -> {
            Gates.Builder gates = Gates.builder().cache(folder).rules(folder.resolve("pack"));
            settings.forEach(gates::set);
            return gates.build().judge(facts);
        };
        Function<Map<String, Object>, String> effects = with.andThen(verdict -> verdict.findings().stream()
                .map(finding -> finding.code() + " " + finding.effect().id())
                .toList()
                .toString());

        assertThat(effects.apply(Map.of("size.huge.mode", "warn"))).isEqualTo("[large block, huge note]");
        assertThat(effects.apply(Map.of("size.huge", Map.of("mode", "off")))).isEqualTo("[large block]");
        assertThat(effects.apply(Map.of("size.mode", "warn", "size.huge.mode", "enforce")))
                .isEqualTo("[huge block, large note]");
        assertThat(effects.apply(Map.of("size.mode", "off", "size.huge.mode", "enforce")))
                .isEqualTo("[nothing-checked block]");
        assertThat(effects.apply(Map.of("size.huge.mode", "off", "size.large.mode", "off", "size.small.mode", "off")))
                .isEqualTo("[nothing-checked block]");
        assertThat(with.apply(Map.of("size.huge.mode", "enforce")).toJson()).contains("\"size.huge.mode\":\"enforce\"");
        assertThatThrownBy(() -> with.apply(Map.of("huge.mode", "warn")))
                .hasMessageContaining("did you mean `size.huge.mode`?");
    }

    private Gates.Builder builder() {
        return Gates.builder().cache(folder).rules(folder.resolve("pack")).addRules(folder.resolve("ours"));
    }

    private static Fact file(String path, long bytes) {
        return dev.gatewright.facts.File.builder()
                .path(path)
                .exists(true)
                .bytes(bytes)
                .build();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text.replace("GIVES", GIVES));
    }
}
