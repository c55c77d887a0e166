package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrchestratorsTest {
    private static final List<Adapter> ADAPTERS = Orchestrators.adapters(Map.of());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "smithers | {'type':'RunStarted','runId':'r','timestampMs':1}",
                "smithers | {'runId':'r','seq':0,'timestampMs':1,'type':'RunStarted','payload':{}}",
                "tsforge | {'eventId':'e','runId':'r','type':'run_started','payload':{}}",
                "tsforge | {'kind':'start','task':'t','message':'go'}",
                "mimosa | {'goal':'g','steps':[{'task':'t'}]}"
            })
    void one_adapter_recognises_a_file(String adapter, String text) {
        assertThat(recognising(Input.of(write(folder, "file.gz", text)))).containsExactly(adapter);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "level-five | events.log | {'story_id':'s'}",
                "level-five | execution-history.json | {'sto",
                "ultrafuzz | events.jsonl | {'schema_version':'ultrafuzz.run-state.v5'}",
                "ultrafuzz | attempts.jsonl | {'sch",
                "bmad-loop | journal.jsonl | {'run"
            })
    void one_adapter_recognises_a_folder_even_with_a_damaged_state(String adapter, String beside, String state) {
        write(folder, "state.json", state);
        write(folder, beside, "");

        assertThat(recognising(Input.of(folder))).containsExactly(adapter);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "7",
                "[]",
                "<testsuite/>",
                "{'steps':3}",
                "{'type':'step','step':'a','outputs':['x']}",
                "{'type':'workflow_event','run':'r','event_no':1,'event':'started','task':'a'}"
            })
    void none_recognises_or_reads_a_foreign_file_or_its_folder(String text) {
        for (Input foreign : List.of(Input.of(write(folder, "journal.jsonl", text)), Input.of(folder))) {
            assertThat(recognising(foreign)).isEmpty();
            for (Adapter adapter : ADAPTERS) {
                assertThatThrownBy(() -> adapter.read(foreign)).isInstanceOf(InputException.class);
            }
        }
    }

    private static List<String> recognising(Input input) {
        return ADAPTERS.stream()
                .filter(adapter -> adapter.recognises(input))
                .map(Adapter::name)
                .toList();
    }
}
