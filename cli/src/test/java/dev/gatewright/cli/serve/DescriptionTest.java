package dev.gatewright.cli.serve;

import static dev.gatewright.cli.serve.Served.GREEN;
import static dev.gatewright.cli.serve.Served.TOO_NARROW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.cli.Cli;
import dev.gatewright.cli.serve.Served.Answer;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the server says about itself: the OpenAPI file, the listing and the metrics. */
class DescriptionTest {
    @TempDir
    Path folder;

    private Served server;
    private Node openApi;

    @BeforeEach
    void start() {
        server = new Served(folder);
        openApi = Yaml.read("openapi.yaml", server.get("/openapi.yaml").body());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void the_openapi_file_has_exactly_the_routes() {
        List<String> described = new ArrayList<>();
        openApi.get("paths").entries().forEach((template, item) -> {
            String method = item.has("post") ? "POST" : "GET";
            for (String path : expand(template, item.get("post"))) {
                described.add(path);
                assertThat(server.send("PUT", path, new byte[0]).refusal()).endsWith("use " + method);
            }
        });

        assertThat(server.get("/no-such-thing").json().get("error").text())
                .endsWith("the routes are " + String.join(", ", described));
        assertThat(openApi.get("paths")
                        .get("/v1/check")
                        .get("post")
                        .get("parameters")
                        .items())
                .extracting(parameter -> parameter.get("name").text())
                .contains("subject", "require")
                .allSatisfy(name -> assertThat(server.post("/v1/check?" + name + "=shadowing", GREEN)
                                .body())
                        .doesNotContain("there is no parameter"));
    }

    @Test
    void answers_fit_their_schemas() {
        String waiver =
                "{\"type\": \"waiver\", \"code\": \"rerun-too-narrow\", \"subject\": \"unit\", \"by\": \"a\", \"reason\": \"b\"}";

        assertFits(server.post("/v1/check?subject=unit", TOO_NARROW + waiver).json(), schema("Verdict"));
        assertFits(server.post("/v1/check", "{").json(), schema("Error"));
        assertFits(server.get("/health").json(), schema("Health"));
        assertThat(schema("Effect").get("enum").plain()).isEqualTo(Json.freeze(List.of(Effect.values())));
        assertThat(schema("Verdict")
                        .get("properties")
                        .get("decision")
                        .get("enum")
                        .plain())
                .isEqualTo(Json.freeze(List.of(Decision.values())));
    }

    @Test
    void the_listing_is_that_of_the_command_line() {
        Answer page = server.get("/");

        assertThat(page.head()).contains("Content-Type: text/html");
        assertThat(page.body())
                .isEqualTo(Cli.in(folder).run("rules", "list", "--format=html").out());
        assertThat(server.get("/v1/rules").body())
                .isEqualTo(Cli.in(folder).run("rules", "list", "--format=json").out());
    }

    @Test
    void metrics_count_verdicts_and_hold_no_text_of_a_caller() {
        List.of(GREEN, GREEN, TOO_NARROW, "{").forEach(body -> server.post("/v1/check", body));
        server.get("/chosen-by-a-caller");

        assertThat(server.get("/metrics").body())
                .contains(
                        "gatewright_verdicts_total{decision=\"allow\"} 2.0",
                        "gatewright_findings_total{code=\"rerun-too-narrow\",effect=\"block\",gate=\"shadowing\"} 1.0",
                        "gatewright_requests_total{route=\"/v1/check\",status=\"400\"} 1.0",
                        "gatewright_request_duration_seconds_count{route=\"/v1/check\"} 4")
                .doesNotContain("chosen-by-a-caller");
    }

    private static List<String> expand(String template, Node post) {
        return template.contains("{host}")
                ? post.get("parameters").items().get(0).get("schema").get("enum").items().stream()
                        .map(host -> template.replace("{host}", host.text()))
                        .toList()
                : List.of(template);
    }

    private Node schema(String reference) {
        return openApi.get("components").get("schemas").get(reference.substring(reference.lastIndexOf('/') + 1));
    }

    /** Stricter than JSON Schema, which would let a field go undescribed. */
    private void assertFits(Node value, Node schema) {
        if (schema.has("$ref")) {
            assertFits(value, schema(schema.get("$ref").text()));
        } else if (schema.has("items")) {
            value.items().forEach(item -> assertFits(item, schema.get("items")));
        } else if (schema.has("enum")) {
            assertThat(schema.get("enum").items()).extracting(Node::text).contains(value.text());
        } else if (schema.has("properties") && value.isObject()) {
            assertThat(value.entries().keySet())
                    .isSubsetOf(schema.get("properties").entries().keySet())
                    .containsAll(schema.get("required").items().stream()
                            .map(Node::text)
                            .toList());
            value.entries()
                    .forEach((name, field) ->
                            assertFits(field, schema.get("properties").get(name)));
        }
    }
}
