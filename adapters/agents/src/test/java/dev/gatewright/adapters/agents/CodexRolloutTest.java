package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodexRolloutTest {
    private static final String META =
            record(0, "session_meta", "{`id`:`s`,`cwd`:`/my shop`,`history_mode`:`paginated`}");
    private static final String START = record(0, "event_msg", "{`type`:`task_started`}");
    private static final String END = record(9, "event_msg", "{`type`:`task_complete`}");

    private static String record(int second, String type, String payload) {
        return "{`timestamp`:`1970-01-01T00:00:0%dZ`,`type`:`%s`,`payload`:%s}\n".formatted(second, type, payload);
    }

    private static String command(int start, int end, String folder, int exitCode, String output) {
        return record(end, "event_msg", """
                {`type`:`item_completed`,`started_at_ms`:%d000,`item`:{`type`:`CommandExecution`,`id`:`c%d`,\
                `command`:[`/bin/bash`,`-lc`,`pytest`],`cwd`:`file:///my%%20shop%s`,`exit_code`:%d,`aggregated_output`:`%s`}}\
                """.formatted(start, start, folder, exitCode, output));
    }

    private static String change(int second, String status) {
        return record(second, "event_msg", """
                {`type`:`item_completed`,`item`:{`type`:`FileChange`,`id`:`f`,`status`:`%s`,\
                `changes`:{`/my shop/a.py`:{`type`:`update`,`unified_diff`:`@@ -1 +1 @@\\n-x = 1\\n+x = 2\\n`}}}}\
                """.formatted(status));
    }

    private static String call(String id, String tool, String arguments, String answer) {
        String called = "{`type`:`function_call`,`call_id`:`%s`,`name`:`%s`,`arguments`:`%s`}"
                .formatted(id, tool, arguments.replace("`", "\\`"));
        String answered = "{`type`:`function_call_output`,`call_id`:`%s`,`output`:`%s`}".formatted(id, answer);
        return record(1, "response_item", called) + record(2, "response_item", answered);
    }

    @Test
    void a_command_has_its_exit_code_and_its_folder() {
        Saved saved = Saved.of("codex", META + START + command(1, 2, "/api", 1, "1 failed in 1s") + END);

        assertThat(saved.outcomes()).containsExactly("finished 1 failed exit 1");
        assertThat(saved.runs().get(0).scope()).contains("in:api");
        assertThat(saved.isInterrupted()).isFalse();
    }

    @Test
    void a_command_that_codex_ended_at_its_exit_has_no_outcome() {
        assertThat(Saved.of("codex", META + command(1, 2, "", -1, "")).runs())
                .singleElement()
                .satisfies(run -> assertThat(run.ran()).isFalse());
    }

    @Test
    void an_edit_during_a_run_makes_it_stale_unless_it_was_declined() {
        String run = command(1, 5, "", 0, "2 passed in 4s");

        assertThat(Saved.of("codex", META + change(3, "completed") + run).isStale())
                .isTrue();
        assertThat(Saved.of("codex", META + change(3, "declined") + run).isStale())
                .isFalse();
    }

    @Test
    void a_turn_with_no_end_or_with_an_error_is_interrupted_but_not_while_it_is_live() {
        String died = record(9, "event_msg", "{`type`:`task_complete`,`error`:{`message`:`quota`}}");
        Input live = Input.of("live", Saved.json(META + START));

        assertThat(Saved.of("codex", META + START).isInterrupted()).isTrue();
        assertThat(Saved.of("codex", META + START + died).isInterrupted()).isTrue();
        assertThat(Saved.of("codex", META + START + died + START + END).isInterrupted())
                .isFalse();
        assertThat(new Saved(ClaudeSession.TRANSCRIPTS.readLive(List.of(live)).facts()).isInterrupted())
                .isFalse();
    }

    @Test
    void an_older_rollout_is_read_from_the_calls_and_their_polls() {
        String calls = call(
                        "1",
                        "exec_command",
                        "{`cmd`:`pytest`}",
                        "Process running with session ID 7\\nOutput:\\n1 failed in 1s\\n")
                + call("2", "write_stdin", "{`session_id`:7}", "Process exited with code 1\\nOutput:\\n")
                + call("3", "shell_command", "{`command`:`pytest`}", "Exit code: 0\\nOutput:\\n2 passed in 1s")
                + call("4", "shell_command", "{`command`:`pytest`}", "exec command rejected by user");

        assertThat(Saved.of("codex", META.replace("paginated", "legacy") + calls)
                        .outcomes())
                .containsExactly("finished 1 failed exit 1", "finished 0 failed exit 0");
        assertThat(Saved.of("codex", META + calls).runs()).isEmpty();
    }

    @Test
    void subagents_are_found_on_later_days_and_strangers_are_not(@TempDir Path sessions) throws IOException {
        String id = "00000000-0000-0000-0000-00000000000";
        Path own = sessions.resolve("2026/01/31/rollout-a-" + id + "1.jsonl");
        Input session = Saved.write(own, META + START + END);
        Files.setLastModifiedTime(own, FileTime.from(Instant.parse("2026-02-01T12:00:00Z")));
        for (String[] other : new String[][] {{"01/31", "2", "1"}, {"02/01", "3", "2"}, {"02/01", "4", "9"}}) {
            int second = Integer.parseInt(other[1]);
            Saved.write(
                    sessions.resolve("2026/" + other[0] + "/rollout-b-" + id + other[1] + ".jsonl"),
                    record(0, "session_meta", "{`parent_thread_id`:`" + id + other[2] + "`}")
                            + START
                            + command(second, second, "", 1, second + " failed in 1s"));
        }

        Saved saved = Saved.of("codex", session);

        assertThat(saved.outcomes()).containsExactly("finished 2 failed exit 1", "finished 3 failed exit 1");
        assertThat(saved.isInterrupted()).isFalse();
        assertThat(SessionInputs.isAccessory(own)).isFalse();
        assertThat(SessionInputs.isAccessory(own.resolveSibling("rollout-b-" + id + "2.jsonl")))
                .isTrue();
    }

    @Test
    void a_diff_gives_the_text_before_and_after() {
        assertThat(Patches.hunksOf("--- a\n+++ b\n@@ -1 +1 @@ f\n a\n-b\n+c\n@@ -9 +9 @@\n+d\n"))
                .containsExactly(new FileEdit.Hunk("a\nb\n", "a\nc\n"), new FileEdit.Hunk("", "d\n"));
    }
}
