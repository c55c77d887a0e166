package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClaudeCodeFilesTest {
    @TempDir
    Path folder;

    private static String spilledTo(Object file) {
        String preview = "<persisted-output>\nOutput too large (2MB). Full output saved to: " + file
                + "\n\nnoise\n</persisted-output>";
        return new ClaudeSession().bash("pytest | tee log", 0, preview).text();
    }

    private Input session(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Input.of(Files.writeString(folder.resolve(name), text));
    }

    @Test
    void the_end_of_long_output_is_read_from_the_sessions_own_folder_wherever_that_is_now() throws IOException {
        Saved.write(folder.resolve("s1/tool-results/b1.txt"), "noise\n".repeat(400_000) + "3 failed in 9s\n");
        Input session = session("s1.jsonl", new ClaudeSession().says("Go.").text());
        session("s1/subagents/workflows/wf_1/agent-a.jsonl", spilledTo("/home/other/s1/tool-results/b1.txt"));
        session("s1/subagents/workflows/wf_1/journal.jsonl", "no transcript\nat all\n");

        assertThat(Saved.of("claude-code", session).outcomes())
                .singleElement()
                .asString()
                .contains("3 failed");
        assertThat(SessionInputs.isAccessory(folder.resolve("s1"))).isTrue();
    }

    @Test
    void no_other_file_is_opened_and_none_for_a_transcript_that_is_on_no_disk() throws IOException {
        Path foreign = Files.writeString(folder.resolve("secret.txt"), "3 failed in 9s\n");
        Path own = folder.resolve("elsewhere/s1/tool-results/b1.txt");
        Saved.write(own, "3 failed in 9s\n");
        Path link = Files.createSymbolicLink(own.resolveSibling("link.txt"), foreign);

        assertThat(Saved.of("claude-code", session("stream.jsonl", spilledTo(own)))
                        .outcomes()
                        .get(0))
                .contains("3 failed");
        for (Input refused : List.of(
                session("a.jsonl", spilledTo(foreign)),
                session("b.jsonl", spilledTo(link)),
                Input.of("posted", spilledTo(own)))) {
            assertThat(Saved.of("claude-code", refused).outcomes()).noneMatch(run -> run.contains("3 failed"));
        }
    }

    @Test
    void a_subagent_that_is_named_too_is_read_once_and_after_its_session() throws IOException {
        Input session = session("s1.jsonl", new ClaudeSession().says("Go.").text());
        Input subagent = session(
                "s1/subagents/agent-a.jsonl",
                new ClaudeSession().fails("pytest").text());

        assertThat(SessionInputs.of(List.of(subagent, session)))
                .extracting(Input::name)
                .containsExactly(session.name(), subagent.name());
    }

    @Test
    void a_call_with_no_result_interrupts_a_session_until_it_goes_on() {
        Map<String, ?> call = Map.of("type", "tool_use", "id", "last", "name", "Bash");
        ClaudeSession session = new ClaudeSession()
                .passes("pytest")
                .line(Map.of("type", "assistant", "message", Map.of("content", List.of(call))));

        assertThat(Saved.of("claude-code", session.text()).isInterrupted()).isTrue();
        assertThat(Saved.of(
                                "claude-code",
                                session.says("Go on.").passes("pytest").text())
                        .isInterrupted())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{`type`:`result`,`subtype`:`success`,`stop_reason`:`tool_use`}"})
    void a_stream_needs_a_result_that_is_not_in_the_middle_of_a_call(String end) {
        String start = "{`type`:`system`,`subtype`:`init`}\n";
        String structured = "{`type`:`result`,`subtype`:`success`,`stop_reason`:`tool_use`,`structured_output`:{}}";

        assertThat(Saved.of("claude-code", start + end).isInterrupted()).isTrue();
        assertThat(Saved.of("claude-code", start + structured).isInterrupted()).isFalse();
    }
}
