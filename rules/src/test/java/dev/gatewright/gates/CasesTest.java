package dev.gatewright.gates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gatewright.Gates;
import dev.gatewright.Mutants;
import dev.gatewright.input.Input;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.mutation.Mutation;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.RuleSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CasesTest {
    private static final Pack PACK = BuiltInPack.load();
    private static final List<String> GATES = PACK.manifest().gateIds();
    private static final CaseRun RUN = CaseRun.of(PACK);

    /** Their cases, and all edge cases, hold failed and stale runs, about which other gates rightly have findings of their own. */
    private static final Set<String> ON_OTHERS_FACTS = Set.of("required-checks", "test-integrity");

    @TestFactory
    Stream<DynamicTest> each_gate_passes_its_cases() {
        return tests(RUN);
    }

    /** Each user's {@code rules check --strict} would fail on one. */
    @Test
    void the_pack_has_no_warning() {
        assertThat(Gates.builtIn().warnings()).isEmpty();
    }

    /** So that no gate gives a finding which another gate's case would have had to name. */
    @TestFactory
    Stream<DynamicTest> the_whole_pack_gives_the_same_verdicts() {
        return withWholePack(PACK.source().files(PackFile.Role.CASES).stream()
                .filter(file ->
                        !ON_OTHERS_FACTS.contains(file.gate()) && !file.path().endsWith("/edge-cases.yaml"))
                .toList());
    }

    @TestFactory
    Stream<DynamicTest> modes_and_waivers_shape_the_verdict() {
        Path file = Path.of("src/test/resources/verdict.yaml");
        return withWholePack(
                List.of(new PackFile("", file.toString(), Input.of(file).text())));
    }

    @Test
    void every_gate_has_cases() {
        assertThat(RUN.untested(GATES)).isEmpty();
    }

    /** So that {@code rules test --gate} passes for each. */
    @Test
    void every_rule_fires_in_a_case_of_its_own_gate() {
        for (String gate : GATES) {
            CaseRun own = new CaseRun(
                    PACK,
                    RUN.results().stream()
                            .filter(result -> result.tested().gate().equals(gate))
                            .toList());
            assertThat(own.unfired())
                    .filteredOn(rule -> rule.gate().equals(gate))
                    .extracting(RuleSpec::place)
                    .isEmpty();
        }
    }

    @Test
    void no_rule_can_be_dropped_unnoticed() {
        var fates = new Mutation(RUN, GATES, Set.of(Mutants.Kind.RULE)).run(() -> {});
        assertThat(fates)
                .hasSameSizeAs(PACK.manifest().rules())
                .allSatisfy((mutant, fate) ->
                        assertThat(fate).as(mutant.rule().name()).isEqualTo(Mutants.Fate.KILLED));
    }

    @Test
    void a_rule_that_only_ends_its_chain_has_no_mutant_without_otherwise() {
        assertThat(new Mutation(RUN, GATES, Set.of(Mutants.Kind.CONDITION)).mutants())
                .filteredOn(mutant -> mutant.change().equals("without `@otherwise`"))
                .extracting(mutant -> mutant.rule().name())
                .contains("any other failure counts")
                .doesNotContain("a record is never rewritten");
    }

    private static Stream<DynamicTest> withWholePack(List<PackFile> files) {
        List<PackFile> atTheRoot = files.stream()
                .map(file -> new PackFile("cases.yaml", file.origin(), file.text()))
                .toList();
        return tests(CaseRun.of(PACK, CaseFile.read(atTheRoot, PACK.manifest())));
    }

    private static Stream<DynamicTest> tests(CaseRun run) {
        return run.results().stream()
                .map(result -> dynamicTest(
                        result.tested().name(),
                        () -> assertThat(result.differences())
                                .as(
                                        "%s (%s)",
                                        result.tested().name(), result.tested().place())
                                .isEmpty()));
    }
}
