package dev.gatewright.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.Mutants;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.explain.Explainer;
import dev.gatewright.internal.explain.Question;
import dev.gatewright.internal.mutation.Mutant;
import dev.gatewright.internal.mutation.Mutation;
import dev.gatewright.internal.mutation.Warnings;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Settings;
import dev.gatewright.internal.run.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What format 2 adds, in one pack that has a gate of format 1 both upstream and downstream. */
class FormatTwoTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-2");
    private static final PackSource SOURCE = PackSource.read(FOLDER);
    private static final Pack PACK = PackCompiler.compile(SOURCE).load(SOURCE);
    private static final CaseRun RUN = CaseRun.of(PACK);

    @Test
    void its_cases_pass_forwards_and_reversed() {
        assertThat(RUN.problems()).isEmpty();
        assertThat(RUN.unfired()).isEmpty();
    }

    @Test
    void what_it_is_lowered_to_joins_by_index() {
        assertThat(Warnings.of(new Network(PACK))).isEmpty();
    }

    @Test
    void the_manifest_has_the_exports_the_owners_and_the_chains() {
        GateSpec sizes = PACK.manifest().gate("sizes");
        assertThat(sizes.exports())
                .extracting(Export::signature)
                .containsExactly(
                        "Sized(path: String, seq: long, file: File, folder: String)",
                        "Pardoned(path: String)",
                        "isOver(sized: Sized, limit: double): boolean");
        assertThat(sizes.functionOwners()).containsExactly(Map.entry("File.bytes", "isOver"));
        assertThat(PACK.manifest().rules())
                .filteredOn(RuleSpec::otherwise)
                .extracting(RuleSpec::name)
                .containsExactly("a file in a listed folder has that folder's limit", "any other file is noted");
    }

    @Test
    void a_compatibility_file_takes_part_only_when_format_1_names_one_of_its_conclusions() {
        assertThat(PACK.manifest().rules()).anyMatch(rule -> rule.file().equals("sizes/format-1.drl"));

        String text = SOURCE.file("old/old.drl").text().replace("sizes.Measured", "sizes.Sized");
        assertThat(new Lowering(SOURCE.with("old/old.drl", text)).ruleFiles())
                .noneMatch(file -> file.path().equals("sizes/format-1.drl"));
    }

    @Test
    void explaining_names_the_rule_of_the_chain_that_fitted() {
        List<Fact> facts = List.of(File.builder().path("gen/a.js").bytes(5000).build());
        Explainer explainer = new Explainer(new Setup().judgeWith(PACK), facts);
        assertThat(explainer
                        .explain(Question.of("file-noted", PACK.manifest()), null)
                        .reasons()
                        .toString())
                .contains("@otherwise, since a rule above it fits", "a generated file is of any size");
    }

    @Test
    void chains_and_latest_have_mutants_of_their_own() {
        Map<Mutant, Mutants.Fate> fates =
                new Mutation(RUN, List.of("sizes"), Set.of(Mutants.Kind.values())).run(() -> {});
        assertThat(fates).doesNotContainValue(Mutants.Fate.INVALID);
        assertThat(fates.keySet())
                .filteredOn(mutant -> fates.get(mutant) == Mutants.Fate.KILLED)
                .extracting(Mutant::change)
                .contains("without `@otherwise`", "without `latest`", "`latest` without its key `folder`");
    }

    @Test
    void a_map_setting_checks_each_value() {
        List<Settings.Choice> negative = List.of(new Settings.Choice("sizes.limits", Map.of("docs", -1L), "--set"));
        assertThatThrownBy(() -> new Settings(PACK.manifest(), negative))
                .hasMessage("--set: `sizes.limits.docs` is -1, out of range; give it 0 or more");
    }

    @Test
    void a_gate_limits_the_distinct_values_that_it_judges() {
        Judge judge = new Setup().judgeWith(PACK);
        List<SuiteRun> runs = Stream.of("a", "b", "b", "c")
                .map(name -> SuiteRun.builder().exitCode(0).revision(name).build())
                .toList();
        assertThat(judge.judge(runs.subList(0, 3), null).findings()).isNotEmpty();
        assertThatThrownBy(() -> judge.judge(runs, null))
                .hasMessage("suite `default`: it passes the limit of 2 revisions of one suite; start afresh");
    }
}
