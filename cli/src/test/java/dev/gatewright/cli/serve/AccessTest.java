package dev.gatewright.cli.serve;

import static dev.gatewright.cli.serve.Served.GREEN;
import static dev.gatewright.cli.serve.Served.TOKEN;
import static dev.gatewright.cli.serve.Served.WITH_TOKEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    @TempDir
    Path folder;

    /** The pack is missing too, so that nothing could listen even if a guard were broken. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --host=0.0.0.0      | `0.0.0.0` is not loopback, so it needs a token
            --host=::           | `::` is not loopback, so it needs a token
            --token-file=empty  | empty: a token is one word of at least 16
            --token-file=two    | two: a token is one word of at least 16
            --token-file=absent | absent: cannot read it
            --port=65536        | --port: 65536 is out of range
            --max-requests=0    | --max-requests: 0 is out of range
            --max-body=-1       | --max-body: -1 is out of range
            """)
    void refuses_to_start(String option, String reason) {
        Cli.Result result = Cli.in(folder)
                .file("empty", "\n")
                .file("two", TOKEN + "\n" + TOKEN)
                .run("serve", "--rules=missing", option);

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains(reason);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void listens_on_loopback_and_says_when_the_port_is_taken() {
        try (Served server = new Served(folder)) {
            assertThat(server.url().toString()).matches("http://127\\.0\\.0\\.1:[1-9]\\d*");
            assertThat(Cli.in(folder)
                            .run("serve", "--port=" + server.url().getPort())
                            .err())
                    .contains(server.url().getAuthority() + ": cannot listen there");
        }
    }

    @Test
    void refuses_a_foreign_host_or_origin() {
        try (Served server = new Served(folder, "--allow-host", "gates.example")) {
            for (String own :
                    List.of("Host: LOCALHOST:9", "Host: [::1]", "Host: Gates.Example", "Origin: " + server.url())) {
                assertThat(server.post("/v1/check", GREEN, own).status())
                        .as(own)
                        .isEqualTo(200);
            }
            for (String foreign : List.of(
                    "Host: other.example",
                    "Host: localhost.example",
                    "Host: 127.0.0.1.example",
                    "Origin: http://other.example",
                    "Origin: http://127.0.0.1:9",
                    "Origin: null")) {
                assertThat(server.post("/v1/check", GREEN, foreign).status())
                        .as(foreign)
                        .isEqualTo(403);
                assertThat(server.get("/health", foreign).status()).as(foreign).isEqualTo(403);
            }
        }
    }

    @Test
    void once_there_is_a_token_only_bare_health_is_open() {
        Cli.in(folder).file("token", "\uFEFF" + TOKEN + "\r\n");
        try (Served server = new Served(folder, "--token-file", "token")) {
            assertThat(server.post("/v1/check", GREEN, WITH_TOKEN).decision()).isEqualTo("allow");
            for (String wrong : List.of(
                    "Accept: */*",
                    "Authorization: Bearer",
                    "Authorization: " + TOKEN,
                    WITH_TOKEN + "x",
                    WITH_TOKEN.substring(0, WITH_TOKEN.length() - 1),
                    WITH_TOKEN.toUpperCase(Locale.ROOT))) {
                assertThat(server.post("/v1/check", GREEN, wrong).head())
                        .as(wrong)
                        .contains(" 401 ", "WWW-Authenticate: Bearer");
            }
            for (String path : List.of("/", "/v1/rules", "/metrics", "/openapi.yaml")) {
                assertThat(server.get(path).status()).as(path).isEqualTo(401);
            }
            assertThat(server.get("/health").body()).isEqualTo("{\"status\":\"ok\"}\n");
            assertThat(server.get("/health", WITH_TOKEN).json().has("rules")).isTrue();
            assertThat(server.log()).doesNotContain(TOKEN);
        }
    }
}
