package dev.gatewright.cli.serve;

import static dev.gatewright.cli.serve.Served.WITH_TOKEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.serve.Served.Answer;
import dev.gatewright.internal.text.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HookRouteTest {
    private static final String ROUTE = "/v1/hooks/claude-code";
    private static final String EDIT_AND_FAIL = """
            {"type":"user","sessionId":"s","message":{"content":"fix it"}}
            {"type":"assistant","sessionId":"s","message":{"content":[{"type":"tool_use","id":"1","name":"Edit","input":{"file_path":"a.py"}}]}}
            {"type":"user","sessionId":"s","message":{"content":[{"type":"tool_result","tool_use_id":"1","content":""}]}}
            {"type":"assistant","sessionId":"s","message":{"content":[{"type":"tool_use","id":"2","name":"Bash","input":{"command":"pytest"}}]}}
            {"type":"user","sessionId":"s","message":{"content":[{"type":"tool_result","tool_use_id":"2","is_error":true,"content":"Exit code 1\\n1 failed in 0.1s"}]}}
            """;

    @TempDir
    Path folder;

    private String stop;

    @BeforeEach
    void write_a_session_that_ends_on_a_failure() {
        Cli.in(folder).file("shop/session.jsonl", EDIT_AND_FAIL);
        stop = Json.write(Map.of(
                "hook_event_name",
                "Stop",
                "session_id",
                "s",
                "cwd",
                folder.resolve("shop").toString(),
                "transcript_path",
                folder.resolve("shop/session.jsonl").toString()));
    }

    @Test
    void answers_as_the_hook_command_does_but_takes_no_settings_from_the_named_folder() {
        String expected = Cli.in(folder).input(stop).run("hook", "claude-code").out();
        Cli.in(folder).file("shop/.gatewright/config.yaml", "{rules: missing, settings: {shadowing.mode: 'off'}}");

        try (Served server = Served.withToken(folder)) {
            Answer answer = server.post(ROUTE, stop, WITH_TOKEN);

            assertThat(answer.decision()).isEqualTo("block");
            assertThat(answer.body()).isEqualTo(expected);
            assertThat(server.post(ROUTE, stop).status()).isEqualTo(401);
        }
    }

    @Test
    void is_shut_while_the_server_has_no_token() {
        try (Served server = new Served(folder)) {
            assertThat(server.post(ROUTE, stop, WITH_TOKEN).refusal()).startsWith("403 this route reads local files");
        }
    }

    @Test
    void a_failure_to_judge_is_not_2xx() throws Exception {
        try (Served server = Served.withToken(folder, "--set", "agent-stop.mode=off")) {
            assertThat(server.post(ROUTE, stop, WITH_TOKEN).refusal()).startsWith("500 the gate `agent-stop` is off");
            assertThat(server.post(ROUTE, "{}", WITH_TOKEN).refusal()).contains("400 ", "hook_event_name");

            Files.delete(folder.resolve("shop/session.jsonl"));
            assertThat(server.post(ROUTE, stop, WITH_TOKEN).refusal()).contains("400 ", "session.jsonl");
        }
    }
}
