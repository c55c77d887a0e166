package dev.gatewright.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.text.Documents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactReaderTest {
    private static final String CLEAN = "{\"type\":\"suite_run\",\"suite\":\"ü\",\"exit_code\":1}\n";
    private static final Fact FAILURE =
            SuiteRun.builder().suite("ü").exitCode(1).build();

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\r\n\r\n{\"type\":\"suite_run\",\"suite\":\"ü\",\"exit_code\":1}\r\n\r\n",
                "[\n {\n  \"type\": \"suite_run\",\n  \"suite\": \"ü\",\n  \"exit_code\": 1\n }\n]",
                "{\"Type\":\"SuiteRun\",\"SUITE\":\"ü\",\"exitCode\":1.0,\"purpose\":\"Declared\"}",
                "{\"type\":\"suite_run\",\"suite\":\"ü\",\"exit_code\":1,\"scope\":null,\"passed\":\"\",\"ref\":\"\"}"
            })
    void every_layout_and_spelling_reads_as_the_clean_file(String text) {
        assertThat(read(Input.of("run.jsonl", text))).containsExactly(FAILURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void every_encoding_reads_the_same_with_or_without_its_mark(String encoding) {
        for (String mark : List.of("", "\uFEFF")) {
            byte[] bytes = (mark + CLEAN).getBytes(Charset.forName(encoding));
            assertThat(read(Input.of("run.jsonl", bytes))).containsExactly(FAILURE);
        }
    }

    @Test
    void another_encoding_is_named_and_not_guessed() {
        assertThatThrownBy(() -> read(Input.of("run.jsonl", CLEAN.getBytes(StandardCharsets.ISO_8859_1))))
                .hasMessage("run.jsonl: it is not UTF-8 or UTF-16 text; save it as UTF-8");
    }

    @Test
    void gzip_is_undone_and_a_cut_archive_is_refused() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(CLEAN.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(read(Input.of("run.gz", packed.toByteArray()))).containsExactly(FAILURE);
        assertThatThrownBy(() -> read(Input.of("run.gz", Arrays.copyOf(packed.toByteArray(), packed.size() - 12))))
                .hasMessageStartingWith("run.gz: cannot read it")
                .hasMessageEndingWith("check that the file is whole");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        {"type":"suite_run","exitcod":1} | `suite_run` has no field `exitcod`; did you mean `exit_code`?
        {"type":"suite_rnu"} | unknown fact type `suite_rnu`; did you mean `suite_run`?
        {"tpye":"rollback"} | this fact has no `type`; did you mean `type` for `tpye`?
        {"type":"suite_run","exit_code":"1"} | `suite_run.exit_code` is the text `1`; give it a whole number
        {"type":"suite_run","failed":1.5} | `suite_run.failed` is `1.5`; give it a whole number
        {"type":"suite_run","failed":-1} | `suite_run.failed` is -1; give it 0 or more
        {"type":"suite_run"} | `suite_run` ran, but does not say how it ended; give it `exit_code` or `failed`
        {"type":"suite_run","failed":0,"skipped":1} | `suite_run` has `skipped` without `passed`; give it `passed` too
        {"type":"suite_run","failed":0,"purpose":"basline"} | `suite_run.purpose` cannot be `basline`; did you mean `baseline`?
        {"type":"suite_run","failed":0,"scope":[1]} | `suite_run.scope` holds `1`; give it a list of texts
        {"type":"suite_run","exit_code":1,"exitCode":0} | `exit_code` is given twice; keep one
        {"type":"suite_run","exit_code":1,"exit_code":0} | `exit_code` is given twice; keep one
        {"type":"suite_run","Type":"rollback"} | `type` is given twice; keep one
        {"type":"workspace","revision":""} | `workspace` needs `revision`, which is empty; give it a value
        {"type":"step","step":"a","max_attempts":0} | `step.max_attempts` is 0; give it 1 or more
        {"type":"file","path":"a"} | `file` exists, but has no `bytes`; give its size, or `exists: false`
        {"type":"workflow_event","event_no":1,"event":"started"} | `workflow_event` needs `task`; give it one; only `controller_started` has none
        {"type":"session","session":"s","launched_at":"2026-08-01T10:00:00"} | `session.launched_at` is the text `2026-08-01T10:00:00`; give it an ISO-8601 time with an offset, such as 2026-08-01T10:00:00Z
        {"type":"build_cycle","errors":[{"rule":"E1"}]} | `build_cycle.errors` is wrong at item 1: `build_error` cannot be told from other errors; give it `key`, or both `rule` and `file`
        {"type":"rollback","meta":3} | `meta` is `3`; give it an object
        {"type":"step_score","score":NaN} | not valid JSON (Non-standard token 'NaN'); fix the line, or check that this is the right file
        7 | a fact is `7`; write it as an object with a `type`
        """)
    void a_bad_fact_is_refused_with_its_place_problem_and_fix(String line, String message) {
        assertThatThrownBy(() -> read(Input.of("run.jsonl", CLEAN + line)))
                .isInstanceOf(InputException.class)
                .hasMessage("run.jsonl:2: " + message);
    }

    @Test
    void an_error_in_a_pretty_printed_fact_is_at_its_fields_line() {
        assertThatThrownBy(() -> read(Input.of("run.json", "{\n\"type\": \"suite_run\",\n\"failed\": true\n}")))
                .hasMessageStartingWith("run.json:3: `suite_run.failed` is `true`");
    }

    @Test
    void a_line_that_lacks_its_end_is_named_and_not_the_next() {
        assertThatThrownBy(() -> read(Input.of("run.jsonl", "{\"type\":\"rollback\"\n" + CLEAN)))
                .hasMessageStartingWith("run.jsonl:1: the record that starts here is not valid JSON");
    }

    @Test
    void deep_nesting_is_refused_by_name() {
        assertThatThrownBy(() -> read(Input.of("run.jsonl", "{\"meta\":" + "[".repeat(100_000))))
                .hasMessageContaining("run.jsonl:1: it passes the limit of 200 levels of nesting");
    }

    @Test
    void a_fact_is_written_as_it_was_given_and_reads_back_equal() {
        String json = "{\"type\":\"artifact\",\"session\":\"s\",\"path\":\".\\\\a//b.md\","
                + "\"modified_at\":\"2026-08-01T08:00:00.000000001Z\",\"status\":\"In-Review\",\"marked\":true,"
                + "\"location\":\"shared\",\"ref\":\"r\",\"meta\":{\"a\":[1,null]}}";
        assertThat(read(Input.of("run.jsonl", json)).get(0).toJson()).isEqualTo(json);
    }

    private static List<Fact> read(Input input) {
        FactReader reader = new FactReader(FactType.builtIn());
        List<Fact> facts = new ArrayList<>();
        Documents.eachRecord(input.name(), input.reader(), record -> facts.add(reader.read(record)));
        return facts;
    }
}
