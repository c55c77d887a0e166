package dev.gatewright.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorOverHttpTest {
    private static final Map<String, String> SETTINGS = Map.of(
            "claude-code", ".claude/settings.json",
            "codex", ".codex/hooks.json",
            "gemini", ".gemini/settings.json",
            "copilot", ".github/hooks/gatewright.json",
            "qwen", ".qwen/settings.json");

    @Test
    void every_hosts_samples_are_judged_and_a_wrong_token_or_no_server_is_a_fault(@TempDir Path folder) {
        Cli cli = Cli.in(folder);
        try (Served server = Served.withToken(folder)) {
            SETTINGS.forEach((host, file) -> cli.file(file, """
                    {"hooks": {"%s": [{"hooks": [{"type": "http", "url": "%s",
                      "headers": {"Authorization": "Bearer $TOKEN"}, "allowedEnvVars": ["TOKEN"]}]}]}}
                    """.formatted(
                    host.equals("gemini") ? "AfterAgent" : "Stop", server.url().resolve("/v1/hooks/" + host))));

            assertThat(cli.variable("TOKEN", Served.TOKEN).run("doctor").out().lines())
                    .hasSize(SETTINGS.size())
                    .allMatch(line -> line.startsWith("ok "));
            assertThat(cli.variable("TOKEN", "another")
                            .run("doctor", "claude-code")
                            .out())
                    .startsWith("FAIL")
                    .contains("the status 401");
        }
        assertThat(cli.run("doctor", "claude-code").out()).startsWith("FAIL").contains("got no answer");
    }
}
