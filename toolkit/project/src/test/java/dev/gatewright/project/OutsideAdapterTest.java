package dev.gatewright.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An adapter that only its service file makes known, written with the public API as the manual shows it. */
class OutsideAdapterTest {
    @TempDir
    Path folder;

    public static final class CiAdapter implements Adapter {
        @Override
        public String name() {
            return "our-ci";
        }

        @Override
        public boolean recognises(Input input) {
            return Documents.leadingRecords(input.head()).stream().anyMatch(record -> record.has("ci_job"));
        }

        @Override
        public List<Fact> read(Input input) {
            List<Fact> facts = new ArrayList<>();
            Documents.eachRecord(
                    input.name(),
                    input.reader(),
                    job -> facts.add(SuiteRun.builder()
                            .suite(job.get("ci_job").text())
                            .exitCode(job.get("status").whole())
                            .source(job.place())
                            .build()));
            return facts;
        }
    }

    @Test
    void it_is_found_and_asked_before_the_formats_of_free_text() {
        assertThat(evidence().formats())
                .containsSubsequence("journal", "our-ci", "smithers", "claude-code", "junit", "console");
        assertThat(evidence()
                        .input(Input.of("ci.log", "{\"ci_job\": \"unit\", \"status\": 1}"))
                        .read())
                .containsExactly(SuiteRun.builder().suite("unit").exitCode(1).build())
                .extracting(Fact::source)
                .containsExactly("ci.log:1");
    }

    @Test
    void its_errors_name_the_line() {
        Input log = Input.of(
                "ci.log", "{\"ci_job\": \"unit\", \"status\": 0}\n{\"ci_job\": \"unit\", \"status\": \"red\"}");
        assertThatThrownBy(() -> evidence().input(log).read())
                .hasMessage("ci.log:2: `status` is the text `red`; give it a whole number");
    }

    private Evidence evidence() {
        return Project.find(folder).evidence(FactType.builtIn());
    }
}
