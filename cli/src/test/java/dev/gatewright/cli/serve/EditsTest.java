package dev.gatewright.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditsTest {
    private static final String FILE = "{\"type\": \"file\", \"path\": \"a\", \"bytes\": 15}";

    @TempDir
    Path folder;

    @Test
    void takes_a_good_edit_and_reports_a_broken_one() {
        write("bytes > 10");
        try (Served server = new Served(folder, "--rules", "gates")) {
            assertThat(server.post("/v1/check", FILE).decision()).isEqualTo("block");

            write("bytes > 20");
            String digest = healthOnce(server, "swapped").get("rules").text();
            assertThat(server.post("/v1/check", FILE).body()).contains("\"allow\"", digest);
            assertThat(server.get("/v1/rules").body()).contains(digest);

            write("bytes > 1000");
            Node health = healthOnce(server, "refused");
            assertThat(health.get("rules").text()).isEqualTo(digest);
            assertThat(health.get("reload")
                            .get("problems")
                            .items()
                            .get(0)
                            .get("problem")
                            .text())
                    .contains("a huge file");
            assertThat(server.post("/v1/check", FILE.replace("15", "21")).decision())
                    .isEqualTo("block");
            assertThat(server.log()).contains("a huge file", "still serving the rules " + digest);
            assertThat(server.get("/metrics").body())
                    .contains("gatewright_reloads_total{outcome=\"refused\"} 1.0", "gatewright_edit_refused 1.0");
        }
    }

    @Test
    void a_rule_that_throws_gets_500() {
        write("100 / (bytes - 15) > 1");
        try (Served server = new Served(folder, "--rules", "gates")) {
            assertThat(server.post("/v1/check", FILE).refusal()).contains("500 ", "size.drl:1", "by zero");
        }
    }

    private void write(String condition) {
        Cli.in(folder)
                .file("gates/size/gate.yaml", "{summary: Files are small., applies_to: [file]}")
                .file("gates/size/cases.yaml", """
                        - name: a huge file
                          facts: [{type: file, path: a, bytes: 1000}]
                          expect: {decision: block, findings: [{code: too-large, effect: block, subject: all}]}
                        """)
                .file("gates/size/size.drl", """
                        rule "a file is small"
                            @owns("File.bytes") @finding("too-large") @effect("block") @remedy("Split it.")
                        when
                            File(%s)
                        then
                            findings.about("all");
                        end
                        """.formatted(condition));
    }

    private static Node healthOnce(Served server, String outcome) {
        Served.await(() -> server.get("/health").body().contains("\"outcome\":\"" + outcome));
        return server.get("/health").json();
    }
}
