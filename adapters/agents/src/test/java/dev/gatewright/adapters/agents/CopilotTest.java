package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopilotTest {
    private static final String START = "{`type`:`session.start`,`data`:{`sessionId`:`s`,`context`:{`cwd`:`/shop`}}}\n";
    private static final String DONE = "{`type`:`assistant.message`,`data`:{`content`:`Done.`,`toolRequests`:[]}}\n";

    private static String tool(String id, String name, String arguments, String result) {
        return """
                {`type`:`tool.execution_start`,`data`:{`toolCallId`:`%s`,`toolName`:`%s`,`arguments`:%s}}
                {`type`:`tool.execution_complete`,`data`:{`toolCallId`:`%s`,%s}}
                """.formatted(id, name, arguments, id, result);
    }

    private static String exited(int code, String output) {
        return "`success`:true,`shellExecution`:{`exitCode`:%d},`result`:{`content`:`%s\\n<shellId: 0 completed with exit code %d>`}"
                .formatted(code, output, code);
    }

    @Test
    void only_an_edit_that_succeeded_makes_a_pass_stale() {
        String passed = START + tool("1", "bash", "{`command`:`pytest`}", exited(0, "2 passed in 1s"));
        String patched = "`success`:true,`fileEdits`:[{`path`:`/shop/a.py`,`kind`:`edit`}]";

        assertThat(Saved.of("copilot", passed + tool("2", "edit", "{`path`:`/shop/a.py`}", "`success`:false"))
                        .isStale())
                .isFalse();
        assertThat(Saved.of("copilot", passed + tool("2", "apply_patch", "`…`", patched))
                        .isStale())
                .isTrue();
    }

    @Test
    void a_command_in_the_background_ends_when_it_is_read() {
        String started = "`success`:true,`result`:{`content`:`<command started in background with shellId: bg>`}";
        Saved saved = Saved.of(
                "copilot",
                START
                        + tool("1", "bash", "{`command`:`pytest`}", started)
                        + tool("2", "read_bash", "{`shellId`:`bg`}", exited(1, "1 failed in 9s"))
                        + DONE);

        assertThat(saved.outcomes()).containsExactly("finished 1 failed exit 1");
        assertThat(saved.isInterrupted()).isFalse();
    }

    @Test
    void only_the_hosts_own_file_of_long_output_is_opened(@TempDir Path folder) throws IOException {
        for (String name : new String[] {"1-copilot-tool-output-2.txt", "notes.txt"}) {
            Path spill =
                    Saved.write(folder.resolve(name), "4 failed in 1s").path().orElseThrow();
            String result = exited(0, "Output too large to read at once (1 MB). Saved to: " + spill);
            String events = START + tool("1", "bash", "{`command`:`pytest | tee log`}", result);

            assertThat(Saved.of("copilot", Saved.write(folder.resolve("events.jsonl"), events))
                            .outcomes()
                            .get(0)
                            .contains("4 failed"))
                    .isEqualTo(name.contains("copilot"));
        }
    }

    @Test
    void a_subagents_answer_does_not_end_the_turn() {
        String working = START + tool("1", "view", "{}", "`success`:true");

        assertThat(Saved.of("copilot", working + DONE.replace("`data`", "`agentId`:`a`,`data`"))
                        .isInterrupted())
                .isTrue();
    }
}
