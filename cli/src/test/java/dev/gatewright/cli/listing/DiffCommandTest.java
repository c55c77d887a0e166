package dev.gatewright.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.audit.Records;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    private static final String RULE = """
            rule "%s"
                %s @finding("%s") @effect("block") @remedy("Look.")
            when
                $run : SuiteRun($suite : suite%s)
            then
                findings.about($suite).because("seen").citing($run.seq);
            end
            """;

    @TempDir
    Path folder;

    private static List<String> changesIn(Cli.Result diff) {
        return diff.json().get("changes").items().stream()
                .map(change -> change.get("change").text() + " "
                        + change.get("kind").text() + " " + change.get("name").text())
                .toList();
    }

    @Test
    void shows_each_edit_of_the_built_in_pack_and_nothing_else() throws IOException {
        Cli cli = EditedPack.write(folder);
        Cli.Result json = cli.run("rules", "diff", "built-in", "gates", "--format=json");

        assertThat(json.exit()).isEqualTo(2);
        assertThat(changesIn(json))
                .filteredOn(change -> !change.startsWith("added"))
                .containsExactly(
                        "changed gate shadowing",
                        "changed effect rerun-too-narrow",
                        "changed rule a narrower pass is advice",
                        "removed rule " + EditedPack.DROPPED,
                        "changed setting test-evidence.max_failures",
                        "changed effect suite-shrank",
                        "changed rule a failure is not cleared by a suite that lost tests",
                        "changed function shadows",
                        "changed sentence no failure of the suite stands");
        assertThat(changesIn(json))
                .contains("added gate coverage", "added effect thin", "added owner Coverage.percent");
        assertThat(cli.run("rules", "diff", "built-in", "gates").out())
                .contains(
                        "  ~ effect suite-shrank: block -> steer\n",
                        "  ~ setting test-evidence.max_failures: 10 -> 5\n      - default: 10\n      + default: 5\n",
                        "  ~ rule \"a narrower pass is advice\", in place of \"" + EditedPack.REPLACED
                                + "\"  shadowing/ours/ours.dslr:1\n",
                        "      - return filtersOf(failure).containsAll(filtersOf(pass));\n"
                                + "      + return filtersOf(failure).equals(filtersOf(pass));\n"
                                + "      used by \"" + EditedPack.USER);
    }

    @Test
    void with_no_packs_it_shows_what_the_project_has_chosen() {
        Cli.Result result = Cli.in(folder)
                .file(".gatewright/config.yaml", "settings: {shadowing.suite-failed.mode: warn}\nrequire: [pinning]")
                .run(
                        "rules",
                        "diff",
                        "--set=deliverables.data_suffixes=[\".csv\", \".tsv\", \".mgf\", \".json\", \".h5\"]");

        assertThat(result.out()).startsWith("""
                deliverables
                  ~ setting deliverables.data_suffixes: adds .h5; removes .jsonl, .parquet, .mzml, .mztab

                pinning
                  + setting required: true

                shadowing
                  + setting shadowing.suite-failed.mode: warn
                  ~ effect suite-failed: block -> note (would block)

                they differ in 3 settings, 1 effect
                """);
    }

    @Test
    void shows_only_the_kinds_that_are_asked_for_and_refuses_an_unknown_one() {
        Cli cli = Cli.in(folder).file(".gatewright/config.yaml", "settings: {shadowing.suite-failed.mode: off}");

        assertThat(changesIn(cli.run("rules", "diff", "--only=effect", "--format=json")))
                .containsExactly("changed effect suite-failed");
        assertThat(cli.run("rules", "diff", "--only=rule,owner"))
                .isEqualTo(new Cli.Result(0, "no differences of these kinds\n", ""));
        assertThat(cli.run("rules", "diff", "--only=efect").err()).contains("did you mean `effect`?");
    }

    @Test
    void one_pack_is_the_same_as_a_folder_an_archive_and_a_record() throws IOException {
        Cli cli = Cli.in(folder);
        cli.run("rules", "export", "gates");
        String archive = cli.run("rules", "archive", "gates", "gates.zip").out().strip();
        Path record = Records.record(folder, "2026-03-02T09:00:00Z", Records.PASS);
        String kept;
        try (var packs = Files.list(folder.resolve("log/packs"))) {
            kept = packs.findFirst().orElseThrow().toString();
        }

        for (String pack : List.of("gates", archive, record.toString(), kept, "in-force")) {
            Cli.Result result = cli.run("rules", "diff", pack, "built-in");
            assertThat(result.out()).as(pack).startsWith("no differences  sha256:");
            assertThat(result.exit()).isZero();
        }
        assertThat(cli.run("rules", "diff", "--stop-pack").out()).startsWith("no differences");
    }

    @Test
    void a_record_of_the_first_release_brings_its_settings() throws IOException {
        try (var records = Files.newDirectoryStream(Records.OF_THE_FIRST_RELEASE, "*.jsonl")) {
            Cli.Result result = CoverageGate.write(Cli.in(folder))
                    .run("rules", "diff", records.iterator().next().toString(), "gates");

            assertThat(result.out()).contains("  ~ setting coverage.floor: 90 -> 80\n", "  - setting required: true\n");
        }
    }

    @Test
    void sees_a_new_order_a_new_name_a_new_owner_and_a_new_comment() {
        String yaml = "format: 2\nsummary: Runs.\napplies_to: [suite_run]\n";
        String first = RULE.formatted("first", "", "a", ", suite == \"a\"");
        String second = RULE.formatted("second", "@otherwise", "b", ", suite != \"b\"");
        String third = RULE.formatted("third", "@otherwise", "c", ", suite != \"c\"");
        String owner = RULE.formatted("NAME", "@owns(\"SuiteRun.passed\")", "d", ", passed == 1");
        String plain = RULE.formatted("plain", "", "e", "");
        Cli cli = Cli.in(folder)
                .file("old/runs/gate.yaml", yaml)
                .file("old/runs/runs.drl", first + second + third + owner.replace("NAME", "old name"))
                .file("old/other/gate.yaml", yaml)
                .file("old/other/other.drl", plain)
                .file("new/runs/gate.yaml", yaml)
                .file("new/runs/runs.drl", first + third + second + owner.replace("NAME", "new name"))
                .file("new/other/gate.yaml", yaml)
                .file("new/other/other.drl", "// Why.\n" + plain);

        Cli.Result result = cli.run("rules", "diff", "old", "new", "--format=json");

        assertThat(changesIn(result))
                .containsExactly(
                        "changed file other/other.drl",
                        "changed rule new name",
                        "changed order third",
                        "changed order second",
                        "changed owner SuiteRun.passed");
        Node order = result.json().get("changes").items().get(2);
        assertThat(order.get("before").get("value").text()).isEqualTo("after \"second\"");
        assertThat(order.get("after").get("value").text()).isEqualTo("after \"first\"");
    }

    @Test
    void refuses_a_missing_pack_an_idle_option_and_an_extension_without_its_gate() {
        Cli cli = Cli.in(folder).file("ours/gate.yaml", "format: 2\nextends: shadowing\n");

        assertThat(List.of(
                        cli.run("rules", "diff", "builtin"),
                        cli.run("rules", "diff", ""),
                        cli.run("rules", "diff", "built-in", "built-in", "--set=pinning.mode=off"),
                        cli.run("rules", "diff", "built-in", "ours")))
                .allSatisfy(result -> assertThat(result.exit()).isOne())
                .extracting(Cli.Result::err)
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("error: builtin: "),
                        error -> assertThat(error).startsWith("error: a pack's name is empty"),
                        error -> assertThat(error).startsWith("error: --set: it chooses the rules in force"),
                        error -> assertThat(error).endsWith("write built-in+ours\n"));
    }
}
