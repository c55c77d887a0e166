package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QwenTest {
    private static final String DONE = record("assistant", "{`text`:`Done.`}");

    private static String record(String type, String part) {
        return "{`sessionId`:`s`,`type`:`%s`,`cwd`:`/shop`,`message`:{`parts`:[%s]}}\n".formatted(type, part);
    }

    private static String shell(String id, String command, String key, String text) {
        return record(
                        "assistant",
                        "{`functionCall`:{`id`:`%s`,`name`:`run_shell_command`,`args`:{`command`:`%s`}}}"
                                .formatted(id, command))
                + record(
                        "tool_result",
                        "{`functionResponse`:{`id`:`%s`,`response`:{`%s`:`%s`}}}".formatted(id, key, text));
    }

    private static String report(String output, int exitCode) {
        return "Command: pytest\\nDirectory: (root)\\nOutput: %s\\nError: (none)\\nExit Code: %d\\nSignal: (none)\\nProcess Group PGID: (none)"
                .formatted(output, exitCode);
    }

    @Test
    void a_failed_command_is_a_run_and_a_refused_one_is_not() {
        Saved saved = Saved.of(
                "qwen",
                shell("1", "pytest", "error", report("Exit Code: 0\\n1 failed in 1s", 1))
                        + shell("2", "pytest", "error", "Qwen Code requires permission")
                        + shell("3", "pytest", "error", "Command timed out after 1000ms before it could complete.")
                        + DONE);

        assertThat(saved.outcomes()).containsExactly("finished 1 failed exit 1", "interrupted 1 failed exit null");
        assertThat(saved.isInterrupted()).isFalse();
    }

    @Test
    void a_notification_gives_a_background_commands_exit_code() {
        String news =
                "<task-notification><task-id>bg_1</task-id><status>failed</status><exit-code>1</exit-code></task-notification>";
        Saved saved = Saved.of(
                "qwen",
                shell("1", "pytest", "output", "Background shell started.\\nid: bg_1\\npid: 2")
                        + record("user", "{`text`:`" + news + "`}"));

        assertThat(saved.runs())
                .singleElement()
                .satisfies(run -> assertThat(run.exitCode()).isOne());
        assertThat(saved.isInterrupted()).as("no answer follows").isTrue();
    }

    @Test
    void subagents_are_read_with_their_chat(@TempDir Path project) throws IOException {
        Input chat = Saved.write(project.resolve("chats/s.jsonl"), DONE);
        Saved.write(
                project.resolve("subagents/s/agent-1.jsonl"),
                shell("1", "pytest", "error", report("1 failed in 1s", 1))
                        .replace("`cwd`", "`isSidechain`:true,`cwd`"));

        assertThat(Saved.of("qwen", chat).outcomes()).containsExactly("finished 1 failed exit 1");
        assertThat(Saved.of("qwen", chat).isInterrupted()).isFalse();
        assertThat(SessionInputs.isAccessory(project.resolve("subagents"))).isTrue();
    }

    @Test
    void its_stream_is_not_taken_for_claude_codes() {
        Saved saved = Saved.of("qwen", """
                {`type`:`system`,`subtype`:`init`,`session_id`:`s`,`qwen_code_version`:`0.24.4`}
                {`type`:`assistant`,`message`:{`content`:[{`type`:`tool_use`,`id`:`1`,`name`:`run_shell_command`,`input`:{`command`:`pytest`}}]}}
                {`type`:`user`,`message`:{`content`:[{`type`:`tool_result`,`tool_use_id`:`1`,`content`:`2 passed in 1s`}]}}
                {`type`:`result`,`subtype`:`success`}
                """);

        assertThat(saved.outcomes()).containsExactly("finished 0 failed exit 0");
        assertThat(saved.isInterrupted()).isFalse();
    }
}
