package dev.gatewright.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.listing.CoverageGate;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class ReportFormatsTest {
    private static final String HOSTILE = "a\r\n::stop-commands::x ##[error]%0A,\0\uffff]]><b>\"&[a](b) {0} @team";
    private static final String WAIVER = """
            {"type": "waiver", "code": "thin", "subject": "unit", "by": "ana", "reason": "old code"}
            """;

    @TempDir
    Path folder;

    private static String coverage(String suite, int percent) {
        return Json.write(Map.of("type", "coverage", "suite", suite, "percent", percent, "tool", "lcov")) + "\n";
    }

    private Cli.Result check(String format, String facts, String... more) {
        return CoverageGate.write(Cli.in(folder))
                .file("my run,1.jsonl", facts)
                .run(Stream.concat(
                                Stream.of("check", "my run,1.jsonl", "--rules=gates", "--format", format),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    private Cli.Result each(String format) {
        Cli.in(folder).file("good.jsonl", coverage("unit", 99)).file("bad.jsonl", "{\"type\": \"coverage\"}");
        return check(format, coverage("unit", 1), "good.jsonl", "bad.jsonl", "--each");
    }

    private static String xpath(Cli.Result result, String path) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, new InputSource(new StringReader(result.out())));
    }

    private static Node run(Cli.Result sarif) {
        return sarif.json().get("runs").items().get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"github", "junit", "sarif", "markdown"})
    void the_exit_code_is_the_decisions_and_notes_are_hidden_unless_asked_for(String format) {
        Cli.Result blocked = check(format, coverage("unit", 1));

        assertThat(blocked.exit()).isEqualTo(2);
        assertThat(blocked.out()).contains("too little").doesNotContain("by lcov");
        assertThat(check(format, coverage("unit", 99), "--notes").out()).contains("by lcov");
        assertThat(each(format).exit()).isOne();
    }

    @Test
    void github_annotates_the_line_of_the_evidence() {
        assertThat(check("github", "\n" + coverage("unit", 1)).out()).isEqualTo("""
                ::error file=my run%2C1.jsonl,line=2,title=block thin (coverage%2C about unit)::\
                too little%0Afix: Add tests.%0Asee: my run,1.jsonl:2 (coverage)
                gatewright: block; 1 fact judged by coverage; --notes shows 1 note
                """);
        assertThat(check("github", coverage("unit", 1) + WAIVER).out())
                .startsWith("::warning ")
                .contains("ana waived it: old code");
    }

    @Test
    void no_text_becomes_a_workflow_command() {
        List<String> lines = check("github", coverage(HOSTILE, 1), "--subject", HOSTILE)
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).contains("a\\r\\n%3A%3Astop-commands%3A%3Ax", "%250A%2C");
        assertThat(lines.get(1)).startsWith("gatewright: block").doesNotContain("##[");
    }

    @Test
    void github_reports_each_input() {
        assertThat(each("github").out())
                .contains("gatewright: block; my run,1.jsonl: ", "gatewright: allow; good.jsonl: ")
                .contains("::error title=Gatewright could not decide::bad.jsonl");
    }

    @Test
    void junit_is_well_formed_whatever_the_facts_say() throws XPathExpressionException {
        Cli.Result result = check("junit", coverage(HOSTILE, 1));

        assertThat(xpath(result, "//testcase[@name='coverage']/failure/@type")).isEqualTo("thin");
        assertThat(xpath(result, "//failure")).contains("\\u0000\\uffff]]><b>\"&[a](b)");
    }

    @Test
    void junit_fails_when_nothing_was_checked() throws XPathExpressionException {
        Cli.Result result = check("junit", WAIVER);

        assertThat(xpath(result, "concat(//@tests, //@failures, //@skipped)")).isEqualTo("211");
        assertThat(xpath(result, "//testcase[@name='engine']/failure/@type")).isEqualTo("nothing-checked");
    }

    @Test
    void junit_has_a_suite_for_each_input() throws XPathExpressionException {
        Cli.Result result = each("junit");

        assertThat(xpath(result, "//testsuite[@failures=1]/@name")).isEqualTo("my run,1.jsonl");
        assertThat(xpath(result, "//testsuite[@failures=0 and @errors=0]/@name"))
                .isEqualTo("good.jsonl");
        assertThat(xpath(result, "//testsuite[@errors=1]//error/@message")).contains("needs `suite`");
    }

    @Test
    void sarif_locates_a_result_by_a_relative_uri_and_holds_no_link_or_placeholder() {
        Node result =
                run(check("sarif", coverage(HOSTILE, 1))).get("results").items().get(0);
        Node place = result.get("locations").items().get(0).get("physicalLocation");

        assertThat(result.plainEntries()).containsEntry("ruleId", "thin").containsEntry("level", "error");
        assertThat(place.get("artifactLocation").get("uri").text()).isEqualTo("my%20run%2C1.jsonl");
        assertThat(place.get("region").get("startLine").whole()).isOne();
        assertThat(result.get("message").get("text").text()).contains("[a] (b) {{0}}");
    }

    @Test
    void sarif_marks_a_waived_result_as_suppressed() {
        Node result = run(check("sarif", coverage("unit", 1) + WAIVER))
                .get("results")
                .items()
                .get(0);

        assertThat(result.get("suppressions")
                        .items()
                        .get(0)
                        .get("justification")
                        .text())
                .endsWith("ana waived it: old code");
    }

    @Test
    void sarif_does_not_call_a_run_successful_when_an_input_was_not_judged() {
        Node run = run(each("sarif"));

        assertThat(run.get("results").items()).hasSize(1);
        assertThat(run.get("invocations")
                        .items()
                        .get(0)
                        .get("executionSuccessful")
                        .flag())
                .isFalse();
    }

    @Test
    void markdown_keeps_a_subject_inside_code() {
        assertThat(Rendered.html(check("markdown", coverage(HOSTILE, 1), "--subject", HOSTILE)
                        .out()))
                .startsWith("<h3>Gatewright: block</h3>")
                .contains("{0} @team</code>)", "<li>fix: Add tests.</li>")
                .doesNotContain("<b>", "<a ");
    }

    @Test
    void markdown_has_a_section_for_each_input() {
        assertThat(each("markdown").out().lines().filter(line -> line.startsWith("#")))
                .containsExactly("### `my run,1.jsonl`: block", "### `good.jsonl`: allow", "### `bad.jsonl`: error");
    }
}
