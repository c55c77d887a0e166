package dev.gatewright.architecture;

import static dev.gatewright.architecture.Offender.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Shown;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The doors that format 2 opens, owning functions and values in messages, each with its offender. */
class OwningFunctionsTest {
    private static final String OWNER = """
            declare Narrowed @exported suite : String end
            @owns("SuiteRun.scope") @exported
            function boolean isFull(SuiteRun run) { return run.scope.isEmpty(); }
            @exported function boolean isLarge(SuiteRun run) { return run.passed > 100; }
            rule "a run may be narrowed" when $r : SuiteRun(!isFull(this)) then insert(new Narrowed($r.suite)); end
            """;
    private static final String FINDS = "@finding(\"seen\") @effect(\"note\") @remedy(\"Nothing.\")";

    @Test
    void any_rule_may_call_an_exported_owner_and_show_any_field() {
        Manifest manifest = PackCompiler.compile(pack("", """
                        rule "shows" %s when $r : SuiteRun(gates.owner.isFull(this), gates.owner.isLarge(this))
                        then findings.about($r.suite).because("{r.exitCode}").with("failed", "{r.failed}"); end
                        """.formatted(FINDS))).manifest();
        assertThat(manifest.rulesOf("offender").get(0).reads()).containsExactly("SuiteRun.passed", "SuiteRun.scope");
    }

    /** One compile, with each offender on a line of its own. */
    @Test
    void rejects_every_other_way_to_the_field() {
        List<String> offenders = List.of(
                "rule \"beside a call\" when $r : SuiteRun(gates.owner.isFull(this)) then $r.scope.size(); end",
                "rule \"as an argument\" " + FINDS
                        + " when $r : SuiteRun() then findings.about(\"a\").because(\"{}\", $r.scope); end",
                "rule \"as a subject\" " + FINDS + " when $r : SuiteRun() then findings.about($r.scope.get(0)); end",
                "rule \"as a key\" when latest SuiteRun() by scope then end",
                "rule \"by hand\" when $r : SuiteRun() then dev.gatewright.internal.run.Shown.of(\"a\", $r.scope); end",
                "function int isFull(SuiteRun r, int n) { return r.scope.size(); } rule \"a namesake\" when $r : SuiteRun() then isFull($r, 1); end");
        String beside = offenders.get(0);
        String rest = "\n" + String.join("\n", offenders.subList(1, offenders.size()));
        assertRefused(pack("", beside)).hasMessageContaining("the rule \"beside a call\" reads `SuiteRun.scope`");
        assertRefused(pack("", rest))
                .message()
                .hasLineCount(offenders.size() - 1)
                .satisfies(message -> {
                    for (int line = 2; line <= offenders.size(); line++) {
                        assertThat(message)
                                .containsPattern(
                                        "offender.drl:" + line + ": .* reads `SuiteRun.scope`, which belongs to");
                    }
                });
    }

    @Test
    void a_refusal_names_what_to_use_instead() {
        assertRefused(pack("", "rule \"peeks\" when SuiteRun(scope.size() > 0) then end"))
                .hasMessage("offender/offender.drl:1: the rule \"peeks\" reads `SuiteRun.scope`, which belongs to the"
                        + " function `isFull` of `owner` (owner/owner.drl:2); call `gates.owner.isFull(run: SuiteRun):"
                        + " boolean`, or match `gates.owner.Narrowed` instead");
    }

    @Test
    void an_owner_does_not_lend_its_field_to_the_functions_that_it_calls() {
        assertRefused(pack("", """
                        function long inner(SuiteRun run) { return run.skipped; }
                        @owns("SuiteRun.skipped") function long outer(SuiteRun run) { return inner(run); }
                        rule "calls" when $r : SuiteRun() then outer($r); end
                        """))
                .hasMessageContainingAll(
                        "offender.drl:1: the rule \"calls\" reads", "`SuiteRun.skipped` but never reads it");
    }

    @Test
    void a_rule_cannot_get_a_shown_value_back() {
        assertRefused(
                        pack(
                                "",
                                "rule \"opens\" when $r : SuiteRun() then dev.gatewright.internal.run.Shown.of(\"r.scope\", $r).value(); end"))
                .hasMessageContaining("not visible");
        assertThat(""
                        + Shown.of(
                                "r.scope",
                                SuiteRun.builder()
                                        .exitCode(0)
                                        .scope(List.of("secret"))
                                        .build()))
                .doesNotContain("secret");
    }

    @Test
    void a_gate_says_which_fields_no_whole_gate_may_own() {
        assertRefused(pack("owns: {File.bytes: Handy.}\nsingle_owner: [File.bytes, File.byte]", ""))
                .hasMessageContainingAll("a whole gate cannot own `File.bytes`", "there is no field `File.byte`");
    }

    @Test
    void format_1_keeps_a_field_that_was_free_and_gains_no_other() {
        String owner = "@owns(\"SuiteRun.skipped\") function long skips(SuiteRun run) { return run.skipped; }";
        String rules =
                "rule \"old\" @owns(\"SuiteRun.skipped, SuiteRun.scope\") when SuiteRun(skipped > scope.size()) then end";
        assertRefused(owner(OWNER + owner).plus(Offender.gate("", rules)))
                .message()
                .hasLineCount(1)
                .contains("`SuiteRun.scope` has two owners");
    }

    private static PackSource pack(String moreYaml, String rules) {
        return owner(OWNER).plus(Offender.gate("format: 2\n" + moreYaml, rules));
    }

    private static PackSource owner(String rules) {
        return new PackSource(Offender.gate("format: 2\nowns: {SuiteRun.passed: A test.}", rules).files().stream()
                .map(file -> {
                    String path = file.path().replace("offender", "owner");
                    return new PackFile(path, path, file.text());
                })
                .toList());
    }
}
