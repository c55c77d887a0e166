package dev.gatewright.adapters.reports.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TapAdapterTest {
    private static SuiteRun read(String tap) {
        Input input = Input.of("t.tap", tap.replace("¶", "\r\n"));
        assertThat(new TapAdapter().recognises(input)).isTrue();
        return (SuiteRun) new TapAdapter().read(input).get(0);
    }

    @Test
    void too_many_points_are_refused_while_they_are_read() {
        assertThatThrownBy(() -> read("ok\n".repeat(1_000_001)))
                .hasMessageStartingWith("t.tap: it passes the limit of 1000000 tests");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | 0 | 0 | 1..2¶ok 1¶noise¶ok 2 - b
            0 | 0 | 0 | 1..0 # SKIP no database
            0 | 1 | 2 | ok 1 # skip why¶not ok 2 # TODO¶not ok 3 # SKIP¶1..3
            1 | 1 | 0 | ok 1
            1 | 1 | 0 | 1..2¶ok 1
            2 | 1 | 0 | 1..1¶ok 1¶ok 2
            1 | 1 | 0 | 1..1¶ok 1¶Bail out! no disk
            1 | 0 | 0 | ok 1¶  ---¶  log:¶    ...¶    not ok 2¶  ...¶1..1
            1 | 1 | 0 | 1..1¶    ok 1¶    1..1¶not ok 1 - its own code threw
            1 | 1 | 0 | 1..1¶    1..2¶    ok 1¶ok 1 - cut
            0 | 0 | 0 | ok 1 - empty¶  ---¶  type: 'suite'¶  ...¶1..1
            """)
    void a_run_that_broke_off_has_a_failure(long passed, long failed, long skipped, String tap) {
        assertThat(read(tap))
                .extracting(SuiteRun::passed, SuiteRun::failed, SuiteRun::skipped)
                .containsExactly(passed, failed, skipped);
    }

    @Test
    void ids_are_the_names_of_the_innermost_tests_and_their_groups() {
        SuiteRun run = read("""
                TAP version 14
                    ok 1 - a \\# skip # time=3ms
                    not ok 2 - b
                    1..2
                not ok 1 - group
                not ok 2 - broken.test.js
                  ---
                  exitCode: 1
                  ...
                1..2
                """);

        assertThat(run.passedTests()).containsExactly("group > a # skip");
        assertThat(run.failedTests()).containsExactly("group > b");
        assertThat(run.failed()).isEqualTo(2);
    }

    @Test
    void other_text_is_refused() {
        assertThat(new TapAdapter().recognises(Input.of("go", "ok  \tpkg\t0.1s")))
                .isFalse();
        assertThatThrownBy(() -> read("TAP version 13")).hasMessageStartingWith("t.tap:1: it holds no TAP plan");
    }
}
