package dev.gatewright.adapters.reports.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleAdapterTest {
    private final Adapter adapter = new ConsoleAdapter();

    @Test
    void a_saved_log_is_a_full_run_of_its_runner() {
        Input log = Input.of("ci.log", "2026-01-02T03:04:05.1Z == 1 failed, 2 passed in 0.1s ==\r\n");

        assertThat(adapter.recognises(log)).isTrue();
        SuiteRun run = (SuiteRun) adapter.read(log).get(0);
        assertThat(run.scope()).containsExactly("runner:pytest");
        assertThat(run.passed()).isEqualTo(2);
        assertThat(run.failed()).isOne();
        assertThat(run.source()).isEqualTo("ci.log:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "OK\nFAIL\n", "<out>\n2 passed in 0.1s\n</out>"})
    void another_file_is_refused(String text) {
        Input other = Input.of("other", text);

        assertThat(adapter.recognises(other)).isFalse();
        assertThatThrownBy(() -> adapter.read(other)).hasMessageContaining("other: it holds no summary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"= test session starts =\na.py ..", "ok  \tm\t0.1s\n=== RUN   TestB", "running 2 tests"})
    void a_cut_log_is_refused(String text) {
        assertThatThrownBy(() -> adapter.read(Input.of("cut", text)))
                .hasMessageContaining("ends before the runner's summary");
    }
}
