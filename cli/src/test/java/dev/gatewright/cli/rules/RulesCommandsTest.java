package dev.gatewright.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Cli.Result;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

/** The maintainer's round, on a pack that holds only a new gate. */
class RulesCommandsTest {
    private static final String CASES = "gates/lag/cases.yaml";
    private static final String RULES = "gates/lag/lag.drl";
    private static final String ONE_CASE = """
            - name: a <low> reading allows
              facts: [{type: lag_reading, task: build, value: 1}]
              expect: {decision: allow}
            """;

    @TempDir
    Path folder;

    private Cli cli;
    private Result made;

    @BeforeEach
    void makeAGate() {
        cli = Cli.in(folder);
        made = cli.run("rules", "new", "lag");
    }

    private void edit(String path, String from, String to) throws IOException {
        String text = Files.readString(folder.resolve(path));
        assertThat(text).contains(from);
        cli.file(path, text.replace(from, to));
    }

    @Test
    void a_new_gate_passes_its_cases_and_they_kill_every_mutant() {
        assertThat(made.out()).contains("gatewright rules test --add-rules gates --gate lag");
        assertThat(cli.run("rules", "test", "--rules", "gates"))
                .isEqualTo(new Result(0, "PASS  5 cases, forwards and reversed\n", ""));
        Result mutated = cli.run("rules", "mutate", "--rules", "gates", "--min-score", "100");
        assertThat(mutated.out()).endsWith("100.0%  the cases killed 6 of 6 mutants\n");
        assertThat(mutated.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"lag, it is there already", "pinning, is a built-in gate", "../up, cannot be a gate's id"})
    void refuses_an_id_that_is_taken_or_malformed(String id, String problem) {
        Result result = cli.run("rules", "new", id);
        assertThat(result.err()).contains(problem);
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void a_failure_shows_the_difference_and_the_rules_that_fired() throws IOException {
        edit(CASES, "cites: 1, message", "cites: 2, message");
        assertThat(cli.run("rules", "test", "--rules", "gates")).isEqualTo(new Result(2, """
                FAIL a reading just above the limit blocks (gates/lag/cases.yaml:8)
                  in lag-exceeded, cites is 1, not 2
                  fired: a task's latest reading is an excess when it is above the limit (lag/lag.drl:18)
                  fired: an excess stands until its task is measured again (lag/findings.dslr:3)

                FAIL  1 of 5 cases failed
                """, ""));
        assertThat(cli.run("rules", "mutate", "--rules", "gates").err())
                .startsWith("error: gates/lag/cases.yaml:8: the case \"a reading just above the limit blocks\" fails");
    }

    @Test
    void writes_junit_xml() throws Exception {
        cli.file(CASES, ONE_CASE.replace("decision: allow", "decision: wait"));
        String xml = cli.run("rules", "test", "--rules", "gates", "--format", "junit")
                .out();
        Element report = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)))
                .getDocumentElement();
        Element failed = (Element) report.getElementsByTagName("testcase").item(0);
        assertThat(report.getAttribute("failures"))
                .as("and two rules never fire")
                .isEqualTo("3");
        assertThat(failed.getAttribute("name")).isEqualTo("a <low> reading allows");
        assertThat(failed.getTextContent()).isEqualTo("gates/lag/cases.yaml:1\nthe decision is allow, not wait");
    }

    @Test
    void weak_cases_leave_rules_unfired_and_mutants_alive() {
        cli.file(CASES, ONE_CASE);
        Result tested = cli.run("rules", "test", "--rules", "gates");
        assertThat(tested.out())
                .contains(
                        "NEVER FIRED a task's latest reading is an excess when it is above the limit (gates/lag/lag.drl:18)\n")
                .endsWith("FAIL  1 case, forwards and reversed; 2 rules never fired\n");
        assertThat(tested.exit()).isEqualTo(2);
        assertThat(cli.run("rules", "test", "--rules", "gates", "--format", "junit")
                        .out())
                .contains("failures=\"2\"", "no case fires this rule");
        Result result = cli.run("rules", "mutate", "--rules", "gates", "--only", "rule", "--format", "json");
        assertThat(result.json().get("survivors").items())
                .extracting(survivor -> survivor.get("line").whole())
                .containsExactly(3L, 18L);
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void a_score_below_the_minimum_fails() throws IOException {
        edit(CASES, "value: 100", "value: 99");
        Result result = cli.run("rules", "mutate", "--rules", "gates", "--min-score", "90");
        assertThat(result.out()).contains("gates/lag/lag.drl:23: `>=` for the `>` in `$reading.value > $limit`");
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void upgrade_rewrites_a_gate_that_its_cases_vouch_for_and_says_why_not_of_another() throws IOException {
        String rules = """
                rule "a rollback is noted" @finding("seen") @effect("note") @remedy("None.")
                    salience 1
                when $rollback : Rollback() then findings.about($rollback.drive()); end
                rule "it never fires" when Step() then end
                """;
        String cases = "[{name: a, facts: [{type: rollback}, {type: step, step: a}], expect: {decision: allow,"
                + " findings: [{code: seen, effect: note, subject: default}]}}]";
        for (String gate : List.of("good", "weak")) {
            cli.file("old/" + gate + "/gate.yaml", "summary: Old.\napplies_to: [rollback]\n");
            cli.file("old/" + gate + "/rules.drl", rules);
        }
        cli.file("old/good/cases.yaml", cases);
        cli.file("old/weak/cases.yaml", cases.replace(", {type: step, step: a}", ""));
        assertThat(cli.run("rules", "test", "--rules", "old").exit())
                .as("format 1 may leave a rule unfired")
                .isZero();

        assertThat(cli.run("rules", "upgrade", "--rules", "old", "--dry-run").out())
                .startsWith("good can be upgraded");
        assertThat(folder.resolve("old/good/rules.drl")).hasContent(rules);

        Result upgraded = cli.run("rules", "upgrade", "--rules", "old");
        assertThat(upgraded.out())
                .contains("good is in format 2 now", "weak stays in format 1", "old/weak/rules.drl:4: no case fires");
        assertThat(upgraded.exit()).isEqualTo(2);
        assertThat(folder.resolve("old/good/rules.drl"))
                .content()
                .contains("$rollback.drive)")
                .doesNotContain("salience");
        assertThat(folder.resolve("old/weak/rules.drl")).hasContent(rules);
    }

    @Test
    void a_gate_without_cases_fails() throws IOException {
        Files.delete(folder.resolve(CASES));
        Result result = cli.run("rules", "test", "--rules", "gates");
        assertThat(result.err()).startsWith("error: gates/lag/gate.yaml: the gate `lag` has no cases");
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void neither_the_config_nor_a_flag_changes_what_a_case_means() {
        cli.file(".gatewright/config.yaml", "{rules: gates, settings: {lag.limit: 0, lag.mode: off}}");
        assertThat(cli.run("rules", "test").exit()).isZero();
        assertThat(cli.run("rules", "test", "--set", "lag.limit=0").err()).contains("--set");
    }

    @Test
    void runs_a_named_file_in_place_of_the_packs_cases() {
        cli.file("more.yaml", ONE_CASE);
        assertThat(cli.run("rules", "test", "--rules", "gates", "more.yaml").out())
                .isEqualTo("PASS  1 case, forwards and reversed\n");
    }

    @Test
    void refuses_an_unknown_gate() {
        assertThat(cli.run("rules", "test", "--gate", "pining").err()).contains("did you mean `pinning`?");
    }

    @Test
    void check_warns_of_a_lost_index_and_an_unread_setting() throws IOException {
        edit(RULES, "eval($reading.value > $limit)", "LagReading(task == $reading.task.trim(), value > $limit)");
        edit("gates/lag/gate.yaml", "settings:", "settings:\n  spare: {default: 1}");
        Result result = cli.run("rules", "check", "--rules", "gates");
        assertThat(result.err().lines().map(line -> line.split(", so ", -1)[0]))
                .containsExactly(
                        "warning: gates/lag/gate.yaml:7: no rule reads the setting `lag.spare`",
                        "warning: gates/lag/lag.drl:23: the join on `task == $reading.task.trim()` has no index");
        assertThat(result.exit()).isZero();
        assertThat(cli.run("rules", "check", "--rules", "gates", "--strict").exit())
                .isEqualTo(2);
    }

    @Test
    void check_does_not_warn_of_a_join_with_no_equality() {
        Result result = cli.run("rules", "check", "--rules", "gates", "--strict");
        assertThat(result.out()).contains("2 rules in 1 gate", "5 well-formed");
        assertThat(result.exit()).isZero();
    }

    @Test
    void an_exported_pack_passes_its_cases() {
        assertThat(cli.run("rules", "export", "all").out()).containsPattern("^Exported \\d+ gates");
        assertThat(cli.run("rules", "test", "--rules", "all", "--gate", "shadowing")
                        .out())
                .startsWith("PASS");
        assertThat(cli.run("rules", "new", "lag", "--in", "all").out()).contains("rules test --rules all");
    }

    @Test
    void export_overwrites_an_edit_only_by_force() throws IOException {
        cli.file("all/shadowing/gate.yaml", "mine");
        Result refused = cli.run("rules", "export", "all");
        assertThat(refused.err()).startsWith("error: all/shadowing/gate.yaml: it is there already and differs");
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(folder.resolve("all/pinning")).doesNotExist();

        assertThat(cli.run("rules", "export", "all", "--force").exit()).isZero();
        assertThat(Files.readString(folder.resolve("all/shadowing/gate.yaml"))).contains("summary:");
        assertThat(cli.run("rules", "export", "all").exit()).isZero();
    }

    @Test
    void the_config_takes_an_archive_by_its_pin_and_a_mode_and_a_map_under_their_gate() throws IOException {
        edit("gates/lag/gate.yaml", "settings:\n", "settings:\n  by_task: {default: {build: 1}}\n");
        String pinned = cli.run("rules", "archive", "gates", "team.zip").out().strip();
        cli.file("lag.jsonl", "{\"type\":\"lag_reading\",\"task\":\"build\",\"value\":101}");
        String settings = "\nsettings: {lag: {lag-exceeded: {mode: enforce}, by_task: {lint: 2}}}";

        cli.file(".gatewright/config.yaml", "rules: " + pinned + settings);
        assertThat(cli.run("check", "lag.jsonl").out()).startsWith("block lag-exceeded");
        cli.file(".gatewright/config.yaml", "rules: team.zip");
        assertThat(cli.run("check", "lag.jsonl").err()).contains("config.yaml:1", "an archive needs its pin");
    }

    @Test
    void a_pull_request_is_judged_with_the_archive_that_its_base_pins() throws Exception {
        cli.file(
                ".gatewright/config.yaml",
                "rules: " + cli.run("rules", "archive", "gates", "team.zip").out());
        cli.file("lag.jsonl", "{\"type\":\"lag_reading\",\"task\":\"build\",\"value\":101}");
        ProcessBuilder git = new ProcessBuilder(
                "sh",
                "-c",
                "git init -q && git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm work");
        git.environment().put("GIT_CONFIG_GLOBAL", folder.resolve("none").toString());
        assertThat(git.directory(folder.toFile()).start().waitFor()).isZero();
        edit("gates/lag/findings.dslr", "lag-exceeded", "lag-forgiven");
        cli.file(
                ".gatewright/config.yaml",
                "rules: " + cli.run("rules", "archive", "gates", "team.zip").out());

        assertThat(cli.run("check", "lag.jsonl", "--base", "HEAD").out()).contains("lag-exceeded");
    }
}
