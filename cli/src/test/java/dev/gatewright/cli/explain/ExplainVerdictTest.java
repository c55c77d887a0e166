package dev.gatewright.cli.explain;

import static dev.gatewright.cli.audit.Records.FAILURE;
import static dev.gatewright.cli.audit.Records.PASS;
import static dev.gatewright.cli.audit.Records.WAIVER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.audit.Records;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainVerdictTest {
    private static final String TIME = "2026-03-02T09:00:00Z";
    private static final String EXCUSED = "these would stop the work, but for a waiver or a mode\n";

    @TempDir
    Path folder;

    private Cli.Result explain(String facts, String... options) {
        return Cli.in(folder)
                .file("run.jsonl", facts)
                .run(Stream.concat(Stream.of("explain", "run.jsonl"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void an_allowed_run_shows_the_pass_that_cleared_its_failure_and_the_gates_that_checked_nothing() {
        Cli.Result result = explain(FAILURE + PASS);

        assertThat(result.exit()).isZero();
        assertThat(result.out())
                .startsWith("ALLOW  no finding stops the work\n")
                .containsSubsequence(
                        "\nthe gate shadowing applied\n",
                        "suite-failed",
                        ": not met: a failure stands",
                        "in the way: Pass(suite: \"unit\", seq: 2",
                        "run.jsonl:2\n",
                        "it had matched: Unforgiven(suite: \"unit\", seq: 1",
                        "\nthese gates checked nothing\n",
                        "near-green is inert: there is no build_cycle\n")
                .doesNotContain(EXCUSED);
    }

    @Test
    void an_allowed_run_starts_with_what_a_waiver_or_a_mode_let_through() {
        String start = "ALLOW  no finding stops the work\n\n" + EXCUSED + "└ block suite-failed (unit): ";

        assertThat(explain(FAILURE + WAIVER).out()).startsWith(start).contains("├ waived by ada (");
        assertThat(explain(FAILURE, "--set=shadowing.suite-failed.mode=warn").out())
                .startsWith(start)
                .contains("├ shadowing.suite-failed.mode is warn");
        assertThat(explain(FAILURE, "--set=shadowing.mode=off").out())
                .startsWith(start)
                .contains("├ shadowing.mode is off, so the verdict leaves it out", " shadowing is off\n");
    }

    @Test
    void a_stopped_run_shows_its_findings_and_stays_short() {
        String suites = IntStream.range(0, 30)
                .mapToObj(suite -> FAILURE.replace("unit", "s" + suite))
                .collect(Collectors.joining());

        assertThat(explain(suites).out())
                .startsWith("BLOCK  30 findings stop the work\n\nblock suite-failed (s0): ")
                .endsWith("\nand 10 more; --subject picks one\n")
                .doesNotContain("the gate ");
    }

    @Test
    void a_subject_has_its_own_verdict_and_an_unknown_one_is_not_allowed() {
        String facts = FAILURE + PASS.replace("unit", "api");

        assertThat(explain(facts, "--subject=api").out()).startsWith("ALLOW").doesNotContain("run.jsonl:1");
        assertThat(explain(facts, "--subject=apj").out())
                .startsWith("BLOCK  1 finding stops the work\n\nblock nothing-checked (apj)");
    }

    @Test
    void json_has_the_decision_and_each_gate_and_the_journal_is_the_default() {
        Node json = Cli.in(folder)
                .file(".gatewright/journal.jsonl", PASS)
                .run("explain", "--format=json")
                .json();

        assertThat(json.get("decision").text()).isEqualTo("allow");
        assertThat(json.get("because").items())
                .filteredOn(node -> node.get("kind").text().equals("gate"))
                .extracting(node -> node.get("gate").text())
                .contains("shadowing", "test-evidence");
    }

    @Test
    void a_record_is_explained_by_its_own_settings_whatever_the_config_is_now() throws IOException {
        String record = Records.record(folder, TIME, FAILURE, "--set=shadowing.mode=warn")
                .toString();
        Cli cli = Cli.in(folder).file(".gatewright/config.yaml", "settings: {shadowing.mode: enforce}");

        assertThat(cli.run("explain", record).out()).startsWith("ALLOW").contains("shadowing.mode is warn");
        assertThat(cli.run("explain", "suite-failed", record).out())
                .startsWith("suite-failed fired once\n")
                .contains("  recorded!shadowing/findings.dslr:", "  <stdin>:1\n");
    }

    @Test
    void a_record_of_the_first_release_is_explained_for_its_subject() throws IOException {
        try (var records = Files.newDirectoryStream(Records.OF_THE_FIRST_RELEASE, "*.jsonl")) {
            assertThat(Cli.in(folder)
                            .run("explain", records.iterator().next().toString())
                            .out())
                    .startsWith("BLOCK  1 finding stops the work\n\nblock thin (unit): too little\n")
                    .contains("coverage.floor is 90");
        }
    }

    @Test
    void refuses_a_record_with_other_rules_or_files_and_one_whose_verdict_does_not_follow() throws IOException {
        Path record = Records.record(folder, TIME, FAILURE);
        Cli cli = Cli.in(folder).file("run.jsonl", PASS);

        assertThat(cli.run("explain", record.toString(), "--set=shadowing.mode=off")
                        .err())
                .startsWith("error: --set: a record is explained by its own facts, rules and settings");
        assertThat(cli.run("explain", record.toString(), "run.jsonl").err()).contains("name it alone");

        Path edited = Records.reseal(record, "\"decision\":\"block\"", "\"decision\":\"allow\"");
        Cli.Result result = cli.run("explain", edited.toString());
        assertThat(result.err()).contains(":1: the recorded verdict does not follow");
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isOne();
    }
}
