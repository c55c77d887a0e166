package dev.gatewright.architecture;

import static dev.gatewright.architecture.Offender.assertRefused;
import static dev.gatewright.architecture.Offender.besideTheOwner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only the owning rule reads a field, as ArchUnit sees it in the compiled rules. */
class OwnershipTest {
    @Test
    void the_built_in_pack_has_no_offender_but_the_one_that_is_added() {
        String offender = "rule \"peeks\" when SuiteRun(scope.size() > 1) then end";
        assertRefused(BuiltInPack.source().plus(Offender.gate("", offender)))
                .message()
                .hasLineCount(1)
                .startsWith("offender/offender.drl:1: the rule \"peeks\" reads `SuiteRun.scope`, which belongs to the"
                        + " function `filtersOf` of `test-evidence`")
                .contains("`gates.test_evidence.isFull(run: SuiteRun): boolean`");
    }

    @ParameterizedTest
    @CsvSource({
        "SuiteRun.scope, test-evidence",
        "Session.prompt, pinning",
        "PaneLog.bytes, proof-of-work",
        "BuildCycle.revision, near-green",
        "TaskState.workflowState, canceled-nodes",
        "File.records, deliverables"
    })
    void one_rule_or_function_owns_each_field_that_a_gate_turns_on(String field, String gate) {
        Manifest manifest = BuiltInPack.load().manifest();
        assertThat(Stream.concat(
                        manifest.rulesOf(gate).stream().flatMap(rule -> rule.owns().stream()),
                        manifest.gate(gate).functionOwners().keySet().stream()))
                .containsOnlyOnce(field);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "when\n SuiteRun(scope contains \"a\")\n then",
                "when\n SuiteRun($s : scope)\n then",
                "when $r : SuiteRun() then\n $r.scope();\n",
                "when $r : SuiteRun()\n eval($r.scope().isEmpty())\n then",
                "when $r : SuiteRun()\n String() from $r.scope()\n then",
                "when $r : SuiteRun()\n Rollback(drive memberOf $r.scope)\n then",
                "when groupby($r : SuiteRun();\n $key : $r.scope();\n $n : count()) then",
                "when accumulate($r : SuiteRun();\n $all : collectList($r.scope()))\n then",
                "when $r : SuiteRun() then\n List.of($r).stream().map(SuiteRun::scope).count();\n",
                "when $r : SuiteRun() then\n List.of($r).forEach(run -> run.scope());\n",
                "when $f : Fact() then\n ((SuiteRun) $f).scope();\n",
                "when $r : SuiteRun() then\n new Object() { int size() { return $r.scope().size(); } }.size();\n"
            })
    void rejects_a_rule_that_reads_a_field_it_does_not_own(String body) {
        assertRefused("rule \"peeks\" " + body + " end")
                .hasMessage("offender/offender.drl:2: the rule \"peeks\" reads `SuiteRun.scope`, which belongs to the"
                        + " rule \"a narrowed run is noted\" of `owner` (owner/owner.drl:1); match a conclusion that"
                        + " the owner inserts instead");
    }

    @Test
    void rejects_a_read_through_a_conclusion() {
        assertRefused("declare Held run : SuiteRun end\nrule \"peeks\" when Held(run.scope.size() > 0) then end")
                .hasMessageStartingWith("offender/offender.drl:2: the rule \"peeks\" reads `SuiteRun.scope`");
    }

    @Test
    void rejects_a_read_in_a_function_that_another_function_calls() {
        assertRefused("""
                        function int inner(SuiteRun run) {
                            return run.scope().size();
                        }
                        function int outer(SuiteRun run) { return inner(run); }
                        rule "peeks" when $r : SuiteRun() then outer($r); end
                        """).hasMessageStartingWith("offender/offender.drl:2: the rule \"peeks\" reads `SuiteRun.scope`");
    }

    @Test
    void rejects_a_read_that_belongs_to_no_rule() {
        assertRefused("function int unused(SuiteRun run) {\n return run.scope().size(); }")
                .hasMessageStartingWith("offender/offender.drl:2: `SuiteRun.scope` is read by code that no rule uses");
        assertRefused("query narrowed SuiteRun(scope.size() > 0) end").hasMessageContaining("belong to no rule");
        assertRefused("""
                        rule "peeks" when Number() from accumulate(SuiteRun($s : scope),
                            init(int n = 0;), action(n += $s.size();), result(n)) then end
                        """).hasMessageContaining("an inline accumulate hides what it reads");
    }

    @Test
    void rejects_a_read_of_a_field_that_has_no_owner() {
        assertRefused("rule \"peeks\" when SuiteRun(skipped > 0) then end")
                .hasMessageEndingWith("which has no owner; add @owns(\"SuiteRun.skipped\") to the rule");
    }

    @Test
    void rejects_an_owner_that_no_longer_reads_its_field() {
        assertRefused("rule \"stale\" @owns(\"SuiteRun.skipped\") when SuiteRun() then end")
                .hasMessageContaining("the rule \"stale\" of `offender` owns `SuiteRun.skipped` but never reads it");
        assertRefused(besideTheOwner("owns: {SuiteRun.skipped: Once it did.}", ""))
                .hasMessageStartingWith("offender/gate.yaml:3: the gate `offender` owns `SuiteRun.skipped` but never");
    }

    @Test
    void rejects_two_owners() {
        assertRefused("rule \"too\" @owns(\"SuiteRun.scope\") when SuiteRun(scope.size() > 1) then end")
                .hasMessageContainingAll("`SuiteRun.scope` has two owners", "\"too\"", "\"a narrowed run is noted\"");
    }

    @Test
    void rejects_a_claim_that_cannot_be_made() {
        assertRefused(Offender.gate("owns: {PaneLog.bytes: Handy.}", ""))
                .hasMessageContaining("a whole gate cannot own `PaneLog.bytes`");
        assertRefused("rule \"key\" @owns(\"SuiteRun.suite\") when SuiteRun() then end")
                .hasMessageContaining("`SuiteRun.suite` is a key");
        assertRefused("rule \"slip\" @owns(\"SuiteRun.exit_code\") when SuiteRun() then end")
                .hasMessageEndingWith("did you mean `SuiteRun.exitCode`?");
    }

    @ParameterizedTest
    @CsvSource({
        "toString, counts as reading every field",
        "toJson, counts as reading every field",
        "ref, is for no rule",
        "meta, is for no rule"
    })
    void rejects_the_ways_around_a_field(String method, String told) {
        assertRefused("rule \"peeks\" when $r : SuiteRun() then $r." + method + "(); end")
                .hasMessageContaining("`SuiteRun." + method + "`, which " + told);
    }

    @Test
    void any_rule_may_read_keys_and_any_rule_of_an_owning_gate_its_fields() {
        Manifest manifest = PackCompiler.compile(besideTheOwner("owns: {SuiteRun.skipped: Both need it.}", """
                        rule "one" when SuiteRun(suite == "a", seq > 1, skipped > 0) then end
                        rule "two" when SuiteRun(skipped > 0) then end
                        """))
                .manifest();
        List<String> skipped = List.of("SuiteRun.skipped");
        assertThat(manifest.rulesOf("offender"))
                .extracting(RuleSpec::reads)
                .containsExactly(skipped, skipped, List.of());
    }
}
