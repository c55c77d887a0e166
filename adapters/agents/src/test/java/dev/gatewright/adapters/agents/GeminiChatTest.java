package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeminiChatTest {
    private static final String ID = "00000000-0000-0000-0000-000000000001";
    private static final String HEADER = "{`sessionId`:`" + ID + "`,`projectHash`:`0`,`kind`:`main`}\n";
    private static final String DONE = "{`id`:`done`,`type`:`gemini`,`content`:`Done.`}\n";

    private static String call(String id, String tool, String arguments, String status, String response) {
        return """
                {`id`:`m%s`,`type`:`gemini`,`content`:``,`toolCalls`:[{`id`:`%s`,`name`:`%s`,`args`:%s,`status`:`%s`,\
                `result`:[{`functionResponse`:{`response`:%s}}]}]}
                """.formatted(id, id, tool, arguments, status, response);
    }

    private static String pytest(String id, String output) {
        String response = "{`output`:`<untrusted_context>\\n" + output + "\\n</untrusted_context>`}";
        return call(id, "run_shell_command", "{`command`:`pytest`}", "success", response);
    }

    @Test
    void a_repeated_message_counts_once_and_a_refused_call_not_at_all() {
        String red = pytest("1", "Output: 1 failed in 1s\\nExit Code: 1");
        Saved saved = Saved.of(
                "gemini",
                HEADER + call("1", "run_shell_command", "{}", "scheduled", "{}") + "{`$set`:{}}\n" + red + red
                        + pytest("2", "Output: 2 passed in 1s")
                        + call("3", "run_shell_command", "{`command`:`pytest`}", "error", "{`error`:`denied`}")
                        + call("4", "replace", "{`file_path`:`a.py`}", "error", "{`error`:`no match`}")
                        + DONE);

        assertThat(saved.outcomes()).containsExactly("finished 1 failed exit 1", "finished 0 failed exit 0");
        assertThat(saved.isStale()).isFalse();
        assertThat(saved.isInterrupted()).isFalse();
    }

    @Test
    void the_placeholder_that_a_resume_adds_is_no_answer() {
        String placeholder = DONE.replace("Done.", "[The previous response was interrupted before it completed.]");

        assertThat(Saved.of("gemini", HEADER + pytest("1", "Output: 1 failed in 1s") + placeholder)
                        .isInterrupted())
                .isTrue();
    }

    @Test
    void a_background_command_is_told_by_a_read_of_its_output() {
        Saved saved = Saved.of(
                "gemini",
                HEADER
                        + pytest("1", "Command moved to background (PID: 41). Output hidden.")
                        + call(
                                "2",
                                "read_background_output",
                                "{`pid`:41}",
                                "success",
                                "{`output`:`Full Log Output:\\n3 failed in 9s`}"));

        assertThat(saved.runs())
                .singleElement()
                .satisfies(run -> assertThat(run.failed()).isEqualTo(3));
        assertThat(saved.isInterrupted()).as("no answer follows").isTrue();
    }

    @Test
    void subagents_and_the_workspace_are_found_beside_the_chat(@TempDir Path folder) throws IOException {
        Saved.write(folder.resolve(".project_root"), "/shop");
        Input chat = Saved.write(folder.resolve("chats/session-1.jsonl"), HEADER + DONE);
        Saved.write(
                folder.resolve("chats/" + ID + "/sub.jsonl"),
                "{`sessionId`:`sub`,`projectHash`:`0`,`kind`:`subagent`}\n"
                        + pytest("1", "Output: 1 failed in 1s").replace("pytest", "pytest /shop/a.py"));

        Saved saved = Saved.of("gemini", chat);

        assertThat(saved.runs())
                .singleElement()
                .satisfies(run -> assertThat(run.scope()).contains("in:a.py"));
        assertThat(saved.isInterrupted()).isFalse();
        assertThat(SessionInputs.isAccessory(folder.resolve("chats/" + ID))).isTrue();
        assertThat(SessionInputs.isAccessory(folder.resolve("chats"))).isFalse();
    }

    @Test
    void an_older_chat_is_one_object_even_while_it_is_live() {
        Input chat = Input.of(
                "chat.json",
                Saved.json("{\n  `sessionId`: `s`,\n  `projectHash`: `0`,\n  `messages`: [\n"
                        + pytest("1", "Output: 1 failed in 1s\\nExit Code: 1") + "," + DONE + "]\n}"));

        assertThat(new Saved(ClaudeSession.TRANSCRIPTS.readLive(List.of(chat)).facts()).outcomes())
                .containsExactly("finished 1 failed exit 1");
    }
}
