package dev.gatewright.cli.serve;

import static dev.gatewright.cli.serve.Served.GREEN;
import static dev.gatewright.cli.serve.Served.TOO_NARROW;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.serve.Served.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckRouteTest {
    private static final int MAX_BYTES = 1000;
    private static final String TOO_LARGE = "413 the body passes the limit of 1000 bytes";

    private static final String REPORT = "<testsuite><testcase name='adds'><failure/></testcase></testsuite>";

    @TempDir
    static Path folder;

    private static Served server;

    @BeforeAll
    static void start() {
        server = new Served(folder, "--max-body", "" + MAX_BYTES);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | --notes
            ?subject=unit                               | --subject=unit
            ?subject=caf%C3%A9                          | --subject=café
            ?require=pinning,near-green&require=pinning | --require=near-green,pinning
            """)
    void gives_the_bytes_that_the_command_line_gives(String query, String option) {
        Answer answer = server.post("/v1/check" + query, TOO_NARROW);

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.decision()).isEqualTo("block");
        assertThat(answer.body())
                .isEqualTo(Cli.in(folder)
                        .input(TOO_NARROW)
                        .run("check", "--format=json", option, "-")
                        .out());
    }

    @ParameterizedTest
    @CsvSource({"text, text/plain", "markdown, text/markdown", "sarif, application/sarif+json", "junit, application/xml"
    })
    void judges_a_report_in_any_format_as_the_command_line_does(String format, String type) {
        Answer answer = server.post("/v1/check?from=junit&format=" + format, REPORT);

        assertThat(answer.head()).contains("Content-Type: " + type, "Gatewright-Decision: block");
        assertThat(answer.body())
                .isEqualTo(Cli.in(folder)
                        .input(REPORT)
                        .run("check", "--format", format, "-")
                        .out());
    }

    @Test
    void reads_the_output_of_a_command_with_its_scope_and_exit_code() {
        String failed = server.post("/v1/facts?command=pytest&exit_code=1", "=== 1 failed, 1 passed in 0.1s ===")
                .body();
        String narrow = server.post("/v1/facts?command=pytest+-k+x&exit_code=0", "=== 1 passed in 0.1s ===")
                .body();

        assertThat(server.post("/v1/check", failed + narrow).body()).contains("rerun-too-narrow");
        assertThat(server.post("/v1/check?command=pytest&exit_code=-9", "").decision())
                .isNotEqualTo("allow");
    }

    @Test
    void reads_a_compilers_output_as_a_build() {
        String output = "a.ts(1,1): error TS2322: Wrong type.";

        assertThat(server.post("/v1/check?command=npx+tsc&exit_code=2", output).body())
                .contains("errors-remain", "TS2322 in a.ts");
    }

    @Test
    void a_wider_pass_clears_a_failure_that_was_read_apart_from_it() {
        try (Served roomy = new Served(folder)) {
            String failed = roomy.post("/v1/facts?command=pytest+tests/a.py&exit_code=1", "=== 1 failed in 0.1s ===")
                    .body();
            String wider = roomy.post("/v1/facts?command=pytest+tests&exit_code=0", "=== 5 passed in 0.1s ===")
                    .body();

            assertThat(roomy.post("/v1/check", failed + wider).decision()).isEqualTo("allow");
        }
    }

    @Test
    void gives_the_prompt() {
        assertThat(server.post("/v1/check?format=prompt", TOO_NARROW).body()).contains("tests/é.py");
        assertThat(server.post("/v1/check?format=prompt", GREEN).body()).isEmpty();
    }

    @Test
    void gives_the_facts_of_a_file_as_the_command_line_does() {
        assertThat(server.post("/v1/facts", REPORT).body())
                .contains("suite_run")
                .isEqualTo(Cli.in(folder).input(REPORT).run("facts", "-").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/check                       | not valid JSON
            /v1/check?from=junt             | did you mean `junit`?
            /v1/check?from=junit&from=tap   | `from` is given twice
            /v1/check?from=junit&format=xml | no format `xml`
            /v1/check?from=bmad-loop        | the folder of a run is needed
            /v1/check?command=pytest        | go together
            /v1/check?exit_code=1           | go together
            /v1/check?command=x&exit_code=4294967296 | `exit_code` is
            /v1/check?command=x&exit_code=0&from=tap | leave `from` out
            /v1/facts?from=sarif            | not valid JSON
            /v1/facts?subject=unit          | no parameter `subject`
            """)
    void refuses_evidence_that_is_not_what_the_query_says(String target, String problem) {
        Answer answer = server.post(target, REPORT);

        assertThat(answer.refusal()).startsWith("400 ").contains(problem);
        assertThat(answer.head()).doesNotContain("Gatewright-Decision");
    }

    @Test
    void reads_no_local_file_that_a_body_names() throws IOException {
        Path local = Files.writeString(folder.resolve("local.txt"), "kept-private");
        String report = "<!DOCTYPE t [<!ENTITY e SYSTEM '" + local.toUri() + "'>]>"
                + REPORT.replace("<failure/>", "<failure>&e;</failure>");
        String plan = "{\"steps\": [{\"name\": \"s\", \"expected_outputs\": [\"local.txt\"]}]}";

        assertThat(server.post("/v1/facts?from=junit", report).body()).doesNotContain("kept-private");
        assertThat(server.post("/v1/facts?from=junit", local.toString()).status())
                .isEqualTo(400);
        assertThat(server.post("/v1/check?from=mimosa", plan).body()).contains("local.txt does not exist");
    }

    @Test
    void remembers_neither_the_facts_nor_the_query_of_an_earlier_check() {
        server.post("/v1/check?require=pinning", TOO_NARROW);

        assertThat(server.post("/v1/check", GREEN).decision()).isEqualTo("allow");
    }

    @Test
    void reads_an_array_and_gzip_and_utf_16() throws IOException {
        byte[] array = ("[" + GREEN + "," + GREEN + "]").getBytes(UTF_16);

        Answer answer = server.send("POST", "/v1/check", gzip(array), "Content-Encoding: gzip");

        assertThat(answer.json().get("facts").get("count").whole()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"type\": \"suite_run\", \"exitcod\": 0}",
                "{\"type\": \"sui",
                "<testsuite/>",
                "{\"rules\": \"rule x\"}"
            })
    void bad_input_gets_400_with_the_command_lines_message(String body) {
        String message = Cli.in(folder)
                .input(body)
                .run("check", "--from=journal", "-")
                .err()
                .strip();

        assertThat(server.post("/v1/check", body).refusal()).isEqualTo(message.replaceFirst("^error:", "400"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            set=shadowing.mode=off | never by a request
            rules=gates            | never by a request
            requires=pinning       | did you mean `require`?
            require=pining         | did you mean `pinning`?
            require=               | there is no gate
            require                | there is no gate
            subject=a&subject=b    | is given twice
            subject=%FF            | not URL-encoded
            """)
    void refuses_a_query_that_it_would_otherwise_have_to_ignore(String query, String reason) {
        assertThat(server.post("/v1/check?" + query, GREEN).refusal())
                .startsWith("400 ")
                .contains(reason);
    }

    @Test
    void takes_a_body_at_the_limit_and_refuses_one_byte_more() throws IOException {
        String full = GREEN + " ".repeat(MAX_BYTES - GREEN.length());

        assertThat(server.post("/v1/check", full).decision()).isEqualTo("allow");
        assertThat(server.post("/v1/check", full + " ").refusal()).startsWith(TOO_LARGE);
        assertThat(server.send("POST", "/v1/check", gzip((full + " ").getBytes(UTF_8)))
                        .refusal())
                .startsWith(TOO_LARGE);
        try (Socket socket = Served.open(server.url(), "POST /v1/check", -1, "Transfer-Encoding: chunked")) {
            socket.getOutputStream()
                    .write("%x\r\n%s \r\n0\r\n\r\n"
                            .formatted(MAX_BYTES + 1, full)
                            .getBytes(UTF_8));
            assertThat(Answer.from(socket).refusal()).startsWith(TOO_LARGE);
        }
    }

    @Test
    void a_client_that_sends_all_of_a_huge_body_before_it_reads_still_gets_the_reason() {
        assertThat(server.send("POST", "/v1/check", new byte[32 << 20]).refusal())
                .startsWith(TOO_LARGE);
    }

    @Test
    void refuses_an_encoding_that_could_hide_the_size() throws IOException {
        byte[] twice = gzip(gzip((GREEN + " ".repeat(MAX_BYTES)).getBytes(UTF_8)));

        assertThat(server.send("POST", "/v1/check", twice).refusal()).contains("400 ", "compressed twice");
        assertThat(server.post("/v1/check", GREEN, "Content-Encoding: br").status())
                .isEqualTo(415);
    }

    @Test
    void a_body_that_is_cut_after_a_whole_fact_gets_no_verdict() throws IOException {
        try (Socket socket = Served.open(server.url(), "POST /v1/check", GREEN.length() + 1)) {
            socket.getOutputStream().write(GREEN.getBytes(UTF_8));
            socket.shutdownOutput();

            assertThat(Answer.from(socket).status()).isEqualTo(400);
        }
    }

    @Test
    void names_the_route_or_method_that_was_meant() {
        assertThat(server.post("/v1/chek", GREEN).refusal()).contains("404 ", "the routes are /v1/check, ");
        assertThat(server.get("/v1/check").head()).contains(" 405 ", "Allow: POST");
        assertThat(server.get("/%").refusal()).startsWith("400 the request is refused");
    }

    @Test
    void overload_gets_503_while_health_still_answers() throws IOException {
        try (Served small = new Served(folder, "--max-requests", "1");
                Socket first = Served.beginCheck(small.url())) {
            assertThat(small.post("/v1/check", GREEN).head()).contains(" 503 ", "Retry-After: 1");
            assertThat(small.get("/health").status()).isEqualTo(200);

            assertThat(Served.endCheck(first).decision()).isEqualTo("allow");
            assertThat(small.post("/v1/check", GREEN).decision()).isEqualTo("allow");
        }
    }

    @Test
    void records_each_decision_and_gives_none_that_it_cannot_record(@TempDir Path own) throws IOException {
        try (Served recording = new Served(own, "--record", "decisions")) {
            Files.writeString(own.resolve("decisions"), "a file in the way");
            assertThat(recording.post("/v1/check", GREEN).refusal()).contains("500 ", "cannot write it");
            assertThat(recording.log()).contains("cannot write it");

            Files.delete(own.resolve("decisions"));
            assertThat(recording.post("/v1/check?label=pr", GREEN).refusal()).contains("400 ", "write NAME=VALUE");
            String labelled = "/v1/check?label=pr=7&label=by=a,b&commit=abc&unit=ticket-7";
            assertThat(recording.post(labelled, TOO_NARROW).status()).isEqualTo(200);
            try (var records = Files.newDirectoryStream(own.resolve("decisions"), "*.jsonl")) {
                assertThat(Files.readString(records.iterator().next()))
                        .contains("\"unit\":\"ticket-7\",\"commit\":\"abc\",\"labels\":{\"by\":\"a,b\",\"pr\":\"7\"}");
            }
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream stream = new GZIPOutputStream(packed)) {
            stream.write(bytes);
        }
        return packed.toByteArray();
    }
}
