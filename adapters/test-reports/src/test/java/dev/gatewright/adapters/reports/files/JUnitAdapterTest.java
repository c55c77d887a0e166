package dev.gatewright.adapters.reports.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JUnitAdapterTest {
    private final JUnitAdapter adapter = new JUnitAdapter();

    private SuiteRun read(Input input) {
        return (SuiteRun) adapter.read(input).get(0);
    }

    private SuiteRun readCases(String cases) {
        return read(Input.of("r.xml", "<testsuite name='s' tests='99' failures='0'>" + cases + "</testsuite>"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 | 0 | 0 | ""
            1 | 0 | 0 | <testcase name='a'><flakyFailure/></testcase>
            0 | 1 | 0 | <testcase name='a'><skipped/><failure/><error/></testcase>
            0 | 1 | 0 | <testsuite><TestCase name='a' status='FAILED'/></testsuite>
            0 | 0 | 2 | <testcase status='disabled'/><testcase status='notrun'/>
            0 | 0 | 1 | <testcase name='a'><skipped type='todo'/><failure/></testcase>
            1 | 1 | 0 | <testcase name='a'/><error/>
            1 | 1 | 0 | <testcase name='a'/><!-- fail 1 -->
            1 | 0 | 0 | <testcase name='a'><system-out>&#27;[1m\u001B<![CDATA[<failure/>]]></system-out></testcase>
            """)
    void cases_are_counted_and_headers_are_not(long passed, long failed, long skipped, String cases) {
        assertThat(readCases(cases))
                .extracting(SuiteRun::passed, SuiteRun::failed, SuiteRun::skipped)
                .containsExactly(passed, failed, skipped);
    }

    @Test
    void an_id_is_the_class_or_else_the_suites_and_the_name() {
        SuiteRun run = readCases(
                "<testcase classname='C' name='a'/><testsuite name='t'><testcase name='b'><error/></testcase></testsuite>");

        assertThat(run.passedTests()).containsExactly("C::a");
        assertThat(run.failedTests()).containsExactly("s > t::b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name='tests.test_a'><error message='collection failure'/>",
                "classname='pkg' name='[build failed]'><error/>",
                "classname='Test suite failed to run' name='a.ts'><error/>",
                "classname='a.test.ts' name='a.test.ts'><failure/>",
                "classname='C' name='initializationError'><error/>",
                "classname='C' name=''><error/>"
            })
    void what_failed_to_load_is_counted_and_not_named(String rest) {
        SuiteRun run = readCases("<testcase " + rest + "</testcase>");

        assertThat(run.failed()).isOne();
        assertThat(run.failedTests()).isEmpty();
    }

    @Test
    void a_declared_encoding_is_read_after_a_blank_line() {
        String xml = "\n<?xml version='1.0' encoding='ISO-8859-1'?><testsuite><testcase name='é'/></testsuite>";

        assertThat(read(Input.of("r.xml", xml.getBytes(ISO_8859_1))).passedTests())
                .containsExactly("é");
        assertThat(read(Input.of("r.xml", xml)).passedTests()).containsExactly("é");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                            | it is empty
            <testsuite><testcase/>        | not valid XML
            all tests passed              | not valid XML
            <project><testcase/></project> | it is not JUnit XML: its root is `project`
            <!DOCTYPE t [<!ENTITY e SYSTEM 'other.xml'>]><testsuite>&e;</testsuite> | not valid XML
            """)
    void a_damaged_or_foreign_file_is_refused(String xml, String problem) {
        assertThatThrownBy(() -> read(Input.of("r.xml", xml))).hasMessageStartingWith("r.xml:1: " + problem);
    }

    @Test
    void a_folder_is_one_run_and_no_damaged_report_in_it_is_passed_over(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("summary.xml"), "<failsafe-summary/>");
        assertThat(adapter.recognises(Input.of(folder))).isFalse();
        assertThatThrownBy(() -> read(Input.of(folder))).hasMessageContaining("holds no JUnit XML");

        Path first = Files.writeString(folder.resolve("a.xml"), "<testsuite><testcase name='a'/></testsuite>");
        Files.writeString(folder.resolve("b.XML"), "<testsuite><testcase name='b'/></testsuite>");
        assertThat(adapter.recognises(Input.of(folder))).isTrue();
        assertThat(adapter.read(List.of(Input.of(first), Input.of(folder))))
                .extracting(run -> ((SuiteRun) run).passedTests())
                .containsExactly(List.of("a", "b"));

        Files.createFile(folder.resolve("c.xml"));
        assertThatThrownBy(() -> read(Input.of(folder))).hasMessageContaining("c.xml:1: it is empty");
    }
}
