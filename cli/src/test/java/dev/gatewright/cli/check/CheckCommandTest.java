package dev.gatewright.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String RED = "{\"type\": \"suite_run\", \"suite\": \"unit\", \"exit_code\": 1}\n";
    private static final String GREEN = "{\"type\": \"suite_run\", \"suite\": \"unit\", \"exit_code\": 0}\n";
    private static final String STEP = """
            {"type": "step", "step": "rank", "outputs": ["hits.csv"]}
            {"type": "step_result", "step": "rank"}
            """;

    private Cli cli;

    @BeforeEach
    void startIn(@TempDir Path folder) {
        cli = Cli.in(folder).file("red.jsonl", RED).file("green.jsonl", GREEN);
    }

    @Test
    void each_decision_has_its_exit_code() {
        String running = "{\"type\": \"session\", \"session\": \"s\", \"launched_at\": \"2026-01-01T00:00:00Z\"}";

        assertThat(cli.run("check", "red.jsonl", "green.jsonl").exit()).isZero();
        assertThat(cli.run("check", "green.jsonl", "red.jsonl").exit()).isEqualTo(2);
        assertThat(cli.input("{\"type\": \"completion_claim\"}")
                        .run("check", "red.jsonl", "-")
                        .exit())
                .isEqualTo(3);
        assertThat(cli.input(running).run("check", "-").exit()).isEqualTo(4);
    }

    @Test
    void text_gives_the_finding_its_remedy_its_evidence_and_the_decision() {
        assertThat(cli.run("check", "red.jsonl").out())
                .startsWith("block suite-failed (shadowing, about unit)\n")
                .contains("\n  fix: ", "\n  see: red.jsonl:1 (suite_run)\n")
                .endsWith("\nBLOCK  1 fact judged by shadowing, test-evidence\n");
    }

    @Test
    void colour_is_for_a_screen_whose_user_wants_it() {
        assertThat(cli.onScreen().run("check", "red.jsonl").out()).contains("\033[1;31mBLOCK");
        assertThat(cli.variable("NO_COLOR", "1").run("check", "red.jsonl").out())
                .doesNotContain("\033");
    }

    @Test
    void text_from_facts_can_neither_steer_the_terminal_nor_forge_a_line() {
        Cli.Result result =
                cli.input(RED.replace("unit", "é\\u001b[2J\\nALLOW")).run("check", "-");

        assertThat(result.out()).contains("é\\u001b[2J\\nALLOW").doesNotContain("\033", "\nALLOW");
    }

    @Test
    void notes_are_hidden_unless_asked_for() {
        cli.input("{\"type\": \"build_cycle\", \"errors\": [{\"key\": \"a\"}]}");

        assertThat(cli.run("check", "-").out())
                .doesNotContain("take-checkpoint")
                .contains("--notes shows 1 note");
        assertThat(cli.run("check", "--notes", "-").out()).contains("note take-checkpoint");
    }

    @Test
    void a_finding_that_only_warns_is_never_hidden() {
        Cli.Result result = cli.run("check", "--set", "shadowing.mode=warn", "red.jsonl");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("suite-failed", "It would block, but it is set to warn");
    }

    @Test
    void a_subject_is_judged_alone_and_an_unknown_one_is_not_allowed() {
        cli.input(GREEN.replace("unit", "lint"));

        assertThat(cli.run("check", "--subject", "lint", "red.jsonl", "-").exit())
                .isZero();
        assertThat(cli.run("check", "--subject", "lnit", "red.jsonl", "-").exit())
                .isEqualTo(2);
    }

    @Test
    void neighbouring_reports_are_one_run() {
        cli.file("a.xml", "<testsuite><testcase name='a'><failure/></testcase></testsuite>");
        cli.file("b.xml", "<testsuite><testcase name='b'/></testsuite>");

        assertThat(cli.run("facts", "a.xml", "b.xml").json().get("passed").whole())
                .isEqualTo(1);
        assertThat(cli.run("check", "a.xml", "b.xml").exit()).isEqualTo(2);
    }

    @Test
    void a_file_of_no_known_format_is_refused_with_its_cause() {
        assertThat(cli.input("{\"type\": \"suite_rnu\"}").run("check", "-").err())
                .isEqualTo("error: <stdin>:1: unknown fact type `suite_rnu`; did you mean `suite_run`?\n");
        assertThat(cli.input("// Ours.\n" + RED).run("check", "-").err()).contains("<stdin>:1: not valid JSON");
        assertThat(cli.input("").run("check", "-").err()).contains("<stdin>:1: it is empty");
        assertThat(cli.input("Dear reader").run("check", "-").err()).contains("--from (journal, ", "junit");
    }

    @Test
    void a_bare_check_looks_at_the_outputs_that_the_journal_declares() {
        cli.file(".gatewright/journal.jsonl", STEP);

        assertThat(cli.run("check", "--format", "json").codes()).containsExactly("output-missing");
        assertThat(cli.file("hits.csv", "id\n1\n").run("check").exit()).isZero();
    }

    @Test
    void a_named_file_is_history_unless_a_workspace_is_given() {
        cli.file("plan.jsonl", STEP).file("hits.csv", "id\n1\n");

        assertThat(cli.run("check", "plan.jsonl").exit()).isEqualTo(2);
        assertThat(cli.run("check", "plan.jsonl", "--workspace", ".").exit()).isZero();
    }

    @Test
    void each_gives_a_line_for_every_input_by_the_name_typed_and_an_error_outranks_all() {
        Cli.Result result = cli.run("check", "--each", ".//red.jsonl", "gone.jsonl", "green.jsonl");

        assertThat(result.jsonLines())
                .extracting(line -> line.get("input").text())
                .containsExactly(".//red.jsonl", "gone.jsonl", "green.jsonl");
        assertThat(result.jsonLines())
                .extracting(line -> line.get("decision").plain())
                .containsExactly("block", null, "allow");
        assertThat(result.jsonLines().get(1).get("error").text()).contains("no such file");
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void each_walks_a_folder_and_sums_it_up() {
        cli.file("old/a.jsonl", RED).file("old/deep/b.jsonl", GREEN).file("old/README.md", "Old runs.");

        Cli.Result result = cli.run("check", "--each", "--format", "text", "old");

        assertThat(result.out()).isEqualTo("""
                block     old/a.jsonl  suite-failed
                allow     old/deep/b.jsonl

                decision      inputs  share
                allow              1    50%
                block              1    50%

                finding       inputs  share
                suite-failed       1    50%
                """);
        assertThat(result.err()).contains("passed over: 1");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(cli.onScreen().run("check", "--each", "old").err()).contains("2/2");
    }

    @Test
    void each_passes_over_neither_a_damaged_journal_nor_a_folder_with_no_evidence() {
        cli.file("old/a.jsonl", GREEN).file("old/b.jsonl", "{\"ty").file("none/README.md", "Nothing.");

        assertThat(cli.run("check", "--each", "old").exit()).isEqualTo(1);
        assertThat(cli.run("check", "--each", "none").exit()).isEqualTo(1);
    }
}
