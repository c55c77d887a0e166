package dev.gatewright.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JournalAdapterTest {
    private final JournalAdapter adapter = new JournalAdapter();

    private static Input input(String json) {
        return Input.of("run.jsonl", json.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'suite_run','exit_code':1}\n{'type':'completion_claim'}\n",
                "\uFEFF\r\n{'type':'suite_run','exit_code':1}\r\n\r\n{'type':'completion_claim'}",
                "[{'type':'suite_run','exit_code':1},{'type':'completion_claim'}]",
                "{\n 'Type': 'SuiteRun',\n 'exitCode': 1\n}\n{\n 'type': 'completion_claim'\n}",
                "{'format':1}\n{'type':'suite_run','exit_code':1}\n{'format':1}\n{'type':'completion_claim'}\n"
            })
    void every_layout_gives_the_same_facts(String json) {
        for (Input input : List.of(
                input(json),
                Input.of("wide", json.replace('\'', '"').replace("\uFEFF", "").getBytes(UTF_16)))) {
            assertThat(adapter.recognises(input)).isTrue();
            assertThat(adapter.read(input))
                    .containsExactly(
                            SuiteRun.builder().exitCode(1).build(),
                            CompletionClaim.builder().build());
        }
    }

    @Test
    void a_fact_knows_its_line() {
        assertThat(adapter.read(input("\n{'type':'rollback'}\n\n{'type':'rollback'}")))
                .extracting(Fact::source)
                .containsExactly("run.jsonl:2", "run.jsonl:4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""                                | it is empty of facts; check what should write it
                    []                                | it is empty of facts
                    {'format':1}                      | it is empty of facts
                    {'format':2}                      | this is format 2, a newer format than this Gatewright reads (1); upgrade
                    {'format':2,'writer':'x'}         | this is format 2
                    {'format':0}                      | there is no format 0
                    {'format':1,'decision':'allow'}   | this fact has no `type`
                    {'type':'suite_rnu'}              | unknown fact type `suite_rnu`; did you mean `suite_run`?
                    {'type':'suite_run','exit_code':  | not valid JSON
                    """)
    void bad_input_is_refused_at_its_line(String json, String message) {
        assertThatThrownBy(() -> adapter.read(input(json))).hasMessageStartingWith("run.jsonl:1: " + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<testsuite/>", "{'type':'user'}", "{'type':1}", "[1]", "{'format':1,'runs':[]}"})
    void other_formats_are_not_recognised(String text) {
        assertThat(adapter.recognises(input(text))).isFalse();
    }

    @Test
    void a_type_that_a_pack_adds_is_read() {
        FactType review =
                FactType.custom("review", "A review.", List.of(Field.of("by", Field.Kind.TEXT, "")), List.of());
        Input input = input("{'type':'review','by':'ada'}");

        assertThat(adapter.recognises(input)).isFalse();
        assertThat(new JournalAdapter(List.of(review)).read(input).get(0).toMap())
                .containsEntry("by", "ada");
    }
}
