package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.PackCache;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is reused, a pack must come out as it would from nothing, or be refused as it would. */
class ReuseTest {
    private static final String FINDING = "@finding(\"seen\") @effect(\"note\") @remedy(\"None.\")";
    private static final Map<String, String> FILES = Map.of(
            "base/gate.yaml",
            "{format: 2, summary: A., applies_to: [pane_log], settings: {most: {default: 9}}}",
            "base/base.drl",
            """
                    declare Large @exported
                        session : String
                        seq : long
                    end
                    declare Excused @open
                        session : String
                    end
                    @owns("PaneLog.bytes") @exported
                    function long sizeOf(PaneLog log) { return log.bytes; }
                    rule "large" when $log : PaneLog(sizeOf(this) > 1) not Excused(session == $log.session)
                    then insert(new Large($log.session, $log.seq)); end
                    rule "noted" %s when Large($s : session) then findings.about($s); end
                    """.formatted(FINDING),
            "user/gate.yaml",
            "{format: 2, summary: B., applies_to: [pane_log]}",
            "user/user.drl",
            """
                    import gates.base.Large;
                    import gates.base.sizeOf;
                    rule "huge" @owns("SuiteRun.ran") %s
                    when Setting(name == "base.most", $most : number) not SuiteRun(ran == false)
                        $large : Large() PaneLog(seq == $large.seq, sizeOf(this) > $most)
                    then findings.about($large.session); end
                    """.formatted(FINDING),
            "old/gate.yaml",
            "{summary: C., applies_to: [pane_log]}",
            "old/old.drl",
            """
                    import gates.base.*;
                    rule "by position" %s when Large($s, $n;) then findings.about($s); end
                    """.formatted(FINDING));

    private static PackCache cache;

    @BeforeAll
    static void compileOnceInAnotherFolder(@TempDir Path root) {
        cache = new PackCache(root, "");
        PackCompiler.compile(pack("before/", "", ""), cache);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default: 9       | default: 8                      | ''
            sizeOf(this) > 1 | sizeOf(this) > 2                | base
            return log.bytes | return 2 * log.bytes            | base
            rule "large"     | rule "x" when then end rule "y" | base
            > $most          | >= $most                        | user
            by position      | in order                        | old
            declare Excused  | declare New end declare Excused | base old user
            """)
    void only_what_an_edit_bears_on_is_compiled(String from, String to, String gates) {
        PackSource edited = pack("after/", from, to);
        PackCompiler.Build build = PackCompiler.build(edited, pack -> Reuse.find(pack, cache));

        assertThat(build.compiled().stream().map(CompiledGate::id).collect(Collectors.joining(" ")))
                .isEqualTo(gates);
        assertThat(digests(build.pack())).isEqualTo(digests(PackCompiler.compile(edited)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {most:           | {least:                             | after/user/user.drl:4: there is no setting
            Large @exported  | Large                               | after/user/user.drl:1: the gate `base` does not export
            rule "noted"     | rule "noted" @owns("SuiteRun.ran")  | after/user/user.drl:3: `SuiteRun.ran` has two owners
            > $most)         | > $most, bytes > 0)                 | `sizeOf` of `base` (after/base/base.drl:8)
            findings.about($large.session); | findings.about("x"); insert(new gates.base.Excused("x")); | after/base/base.drl:10: the rule "large" must wait
            $large : Large() | $large : Large(this.seq() > 0)      | after/user/user.drl:5:
            """)
    void a_fault_between_two_gates_is_found_though_one_is_reused(String from, String to, String told) {
        assertThatThrownBy(() -> PackCompiler.compile(pack("after/", from, to), cache))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining(told);
    }

    @Test
    void a_gate_is_not_reused_without_one_that_it_imports() {
        PackSource alone = new PackSource(pack("after/", "", "").files().stream()
                .filter(file -> file.gate().equals("user"))
                .toList());

        assertThatThrownBy(() -> PackCompiler.compile(alone, cache))
                .hasMessageContaining("the pack has no gate `base`");
    }

    /** Drools names a rule's unnamed patterns at random. */
    private static Map<String, Integer> digests(CompiledPack pack) {
        Map<String, Integer> digests = new TreeMap<>();
        pack.entries()
                .forEach((path, bytes) -> digests.put(path, path.contains("RuleMethods") ? 0 : Arrays.hashCode(bytes)));
        return digests;
    }

    private static PackSource pack(String folder, String from, String to) {
        return new PackSource(FILES.entrySet().stream()
                .map(file -> new PackFile(
                        file.getKey(), folder + file.getKey(), file.getValue().replace(from, to)))
                .toList());
    }
}
