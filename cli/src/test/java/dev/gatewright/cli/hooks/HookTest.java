package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Gates;
import dev.gatewright.cli.Cli;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.BuiltInPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HookTest {
    private static final String CONFIG = ".gatewright/config.yaml";
    private static final String SESSIONS = ".local/state/gatewright/sessions/";
    private static final String FAILED = "tell: Gatewright failed, so this work is NOT checked: ";
    private static final String ONE_BLOCK = "--set=agent-stop.max_idle_blocks=1";

    private Path folder;
    private Agent agent;

    @BeforeEach
    void start(@TempDir Path temporary) {
        folder = temporary;
        agent = new Agent(folder);
    }

    @Test
    void the_stop_pack_passes_its_cases_and_they_fire_every_rule() {
        CaseRun run = CaseRun.of(BuiltInPack.loadSide("stop"));

        assertThat(run.problems()).isEmpty();
        assertThat(run.unfired()).isEmpty();
    }

    @Test
    void blocks_a_failure_behind_a_pipe_until_the_named_command_passes() {
        assertThat(agent.edits("a.py").fails(1).stops()).isEqualTo("""
                block: Gatewright: this work is not verified yet.
                - `pytest -q` failed (1 test). Fix the failure, then run the same tests again.""");
        assertThat(agent.edits("a.py").passes().stops()).isEqualTo("silent");
    }

    @Test
    void blocks_an_edit_after_the_last_pass_and_names_the_file() {
        assertThat(agent.passes().edits("a.py").stops())
                .startsWith("block")
                .contains("a.py changed after the latest pass", "`pytest -q`");
    }

    @Test
    void a_question_and_a_docs_edit_need_no_tests() {
        assertThat(agent.stops()).isEqualTo("silent");
        assertThat(agent.prompted().edits("README.md").stops()).isEqualTo("silent");
    }

    @Test
    void lets_an_agent_go_that_edits_and_reruns_the_same_failure() {
        for (int block = 0; block < 3; block++) {
            assertThat(agent.edits("a.py").fails(1).stops()).startsWith("block");
        }
        assertThat(agent.edits("a.py").fails(1).stops())
                .startsWith("tell: Gatewright: the agent was let go after 3 blocks with no new evidence")
                .endsWith("`pytest -q` failed (1 test).");
    }

    @Test
    void lets_an_agent_go_that_edits_and_never_tests() {
        assertThat(agent.edits("a.py").stops(ONE_BLOCK)).startsWith("block").contains("no test result");
        assertThat(agent.edits("b.py").stops(ONE_BLOCK)).startsWith("tell").contains("1 block", "no test result");
    }

    @Test
    void progress_earns_more_blocks_but_not_for_ever() {
        Cli.in(folder).file(CONFIG, "settings:\n  agent-stop: {max_idle_blocks: 1, max_blocks: 2}\n");

        assertThat(agent.edits("a.py").fails(9).stops()).startsWith("block");
        assertThat(agent.fails(8).stops()).startsWith("block");
        assertThat(agent.fails(7).stops()).startsWith("tell").contains("2 blocks in a row");
    }

    @Test
    void a_failure_that_the_person_was_told_of_holds_again_only_when_it_gets_worse() {
        agent.edits("a.py").fails(1).stops(ONE_BLOCK);
        assertThat(agent.stops(ONE_BLOCK)).startsWith("tell");

        assertThat(agent.prompted().stops(ONE_BLOCK)).isEqualTo("silent");
        assertThat(agent.prompted()
                        .edits("b.py")
                        .runs("pytest b.py", "1 passed in 0.1s")
                        .stops(ONE_BLOCK))
                .startsWith("tell: Gatewright: an earlier finding still stands");
        assertThat(agent.prompted().edits("a.py").fails(1).stops(ONE_BLOCK))
                .startsWith("tell")
                .contains("before this turn");
        assertThat(agent.prompted().edits("a.py").fails(2).stops(ONE_BLOCK)).startsWith("block");
    }

    @Test
    void an_agent_that_was_let_go_stays_so_while_another_hook_continues_the_turn() {
        agent.edits("a.py").stops(ONE_BLOCK);

        assertThat(agent.stops(ONE_BLOCK)).startsWith("tell");
        assertThat(agent.stops(ONE_BLOCK)).isEqualTo("silent");
    }

    @Test
    void an_escalation_lets_the_agent_go_at_once() {
        assertThat(agent.edits("a.py").fails(1).stops("--set=test-evidence.max_failures=1"))
                .startsWith("tell")
                .contains("cannot fix this itself", "all failed");
    }

    @Test
    void background_tests_excuse_every_stop_and_a_server_none() {
        agent.edits("a.py").fails(1).hasInBackground("pytest -q");
        assertThat(agent.stops()).startsWith("tell").contains("background work");
        assertThat(agent.stops()).startsWith("tell").contains("background work");

        assertThat(agent.hasInBackground("npm run dev").stops()).startsWith("block");
    }

    @Test
    void reads_what_subagents_did() {
        Cli.in(folder)
                .file(
                        "s1/subagents/agent-1.jsonl",
                        new Agent(folder).edits("a.py").fails(1).transcript());

        assertThat(agent.stops()).startsWith("block");
    }

    @Test
    void declared_outputs_go_through_the_deliverables_gate() {
        Cli project = Cli.in(folder).file(CONFIG, "outputs: [out.csv]\n").file("out.csv", "a,b\n");

        assertThat(agent.runs("python make.py", "").stops()).startsWith("block").contains("out.csv has no records");
        project.file("out.csv", "a,b\n1,2\n");
        assertThat(agent.stops()).isEqualTo("silent");
    }

    @Test
    void warn_mode_only_tells_and_off_is_no_silent_pass() {
        agent.edits("a.py").fails(1);

        assertThat(agent.stops("--set=agent-stop.mode=warn")).startsWith("tell").contains("failed (1 test)");
        assertThat(agent.stops("--set=agent-stop.mode=off")).startsWith(FAILED + "the gate `agent-stop` is off");
    }

    @Test
    void the_stop_pack_is_listed_apart_and_its_settings_do_not_trouble_the_gates() {
        Cli cli = Cli.in(folder).file(CONFIG, "settings:\n  agent-stop.max_blocks: 5\n");

        assertThat(cli.run("rules", "list").out()).contains("shadowing").doesNotContain("agent-stop");
        assertThat(cli.run("rules", "list", "--stop-pack").out())
                .contains("max_blocks")
                .doesNotContain("shadowing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings: {agent-stop: {mode: warn}}", "stop_rules: ."})
    void an_expected_digest_lets_no_config_change_the_answer(String config) {
        String expect = "--expect-rules=" + Gates.builtIn().digest();
        assertThat(agent.edits("a.py").fails(1).stops(expect)).startsWith("block");

        Cli.in(folder).file(CONFIG, config);

        assertThat(agent.stops(expect)).startsWith(FAILED).contains("config.yaml:1", "--expect-rules");
    }

    @Test
    void an_edit_to_the_exported_stop_pack_changes_the_reply() throws IOException {
        Cli cli = Cli.in(folder);
        cli.run("rules", "export", "--stop-pack", "stop");
        Path rules = folder.resolve("stop/agent-stop/edits.drl");
        Files.writeString(rules, Files.readString(rules).replace("author == \"git\"", "author == \"tool\""));
        cli.file(CONFIG, "stop_rules: stop\n");

        assertThat(agent.edits("a.py").stops()).isEqualTo("silent");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .gatewright/config.yaml | setings: {} | did you mean `settings`
            .gatewright/config.yaml | stop_rules: nowhere | there is no folder `nowhere`
            .gatewright/config.yaml | settings: {agent-stop.max_blocks: 0} | agent-stop.max_blocks
            .local/state/gatewright/sessions/s1.stops.json | {"held": | delete this file
            .local/state | in the way | cannot write it
            """)
    void a_failure_of_its_own_is_told_and_never_blocks(String file, String text, String problem) {
        Cli.in(folder).file(file, text);

        assertThat(agent.edits("a.py").fails(1).stops()).startsWith(FAILED).contains(problem);
    }

    @ParameterizedTest
    @CsvSource({"missing.jsonl, no such file", "empty.jsonl, it is no transcript"})
    void an_unreadable_transcript_is_told(String file, String problem) {
        Cli.in(folder).file("empty.jsonl", "");

        assertThat(agent.sends("transcript_path", folder.resolve(file).toString())
                        .stops())
                .startsWith(FAILED)
                .contains(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hook | {} | HOST
            hook codex --nonsense | {} | --nonsense
            hook codx | {} | did you mean `codex`
            hook codex | '' | it is empty
            hook codex | [1] | it is not one JSON object
            hook codex | {} | `hook_event_name` is missing
            hook gemini | {"hook_event_name":"Stop"} | gemini has no event `Stop`
            hook codex | {"hook_event_name":"Stop","cwd":".","session_id":"new"} | `transcript_path` is missing
            """)
    void a_bad_call_is_answered_in_the_protocol(String line, String payload, String problem) {
        assertThat(Agent.gist(Cli.in(folder).input(payload).run(line.split(" ", -1))))
                .startsWith(FAILED)
                .contains(problem);
    }

    @Test
    void a_block_that_gemini_passes_on_as_a_prompt_starts_no_turn() {
        gemini("AfterTool", ",\"tool_name\":\"replace\",\"tool_input\":{\"file_path\":\"a.py\"},\"tool_response\":{}");
        assertThat(gemini("AfterAgent", "")).startsWith("block");

        gemini("BeforeAgent", ",\"prompt\":\"Gatewright: this work is not verified yet. - code was edited\"");
        assertThat(gemini("AfterAgent", "")).startsWith("tell").contains("though the agent was asked");

        gemini("BeforeAgent", ",\"prompt\":\"Why?\"");
        assertThat(gemini("AfterAgent", "")).isEqualTo("silent");
    }

    @Test
    void a_new_session_prunes_the_files_of_old_ones() throws IOException {
        Cli.in(folder).file(SESSIONS + "old.jsonl", "").file(SESSIONS + "recent.jsonl", "");
        Files.setLastModifiedTime(folder.resolve(SESSIONS + "old.jsonl"), FileTime.fromMillis(0));

        agent.stops();

        assertThat(folder.resolve(SESSIONS).toFile().list()).containsExactlyInAnyOrder("recent.jsonl", "s1.stops.json");
    }

    private String gemini(String event, String more) {
        String payload = "{\"session_id\":\"g\",\"cwd\":\".\",\"hook_event_name\":\"" + event + "\"" + more + "}";
        return Agent.gist(Cli.in(folder).input(payload).run("hook", "gemini"));
    }
}
