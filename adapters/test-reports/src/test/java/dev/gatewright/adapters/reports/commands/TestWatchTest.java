package dev.gatewright.adapters.reports.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.SuiteRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestWatchTest {
    private static final Path HERE = Path.of("");

    private static SuiteRun run(String line, int exitCode, String output) {
        TestWatch watch = TestCommands.of(Map.of()).watch(List.of("sh", "-c", line), HERE, HERE);
        Stream.of(output.split("\n", -1)).filter(printed -> !printed.isEmpty()).forEach(watch::line);
        return watch.finish(exitCode).build();
    }

    /** In an output, ⏎ ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytest ¦ 1 ¦ FAILED a.py::t[x - y] - assert 0⏎== 1 failed, 2 passed, 1 xfailed in 0.1s == ¦ 2 ¦ 1 ¦ a.py::t[x - y]
            pytest | tail -1 ¦ 0 ¦ 1 failed, 2 passed, 3 errors in 61.20s (0:01:01) ¦ 2 ¦ 4 ¦
            pytest ¦ 2 ¦ __ ERROR collecting a.py __⏎ERROR a.py⏎== 1 error in 0.1s == ¦ 0 ¦ 1 ¦
            pytest ¦ 1 ¦ __ ERROR at teardown of t __⏎ERROR a.py::t - x⏎1 passed, 1 error in 0.1s ¦ 0 ¦ 1 ¦ a.py::t
            pytest -s ¦ 0 ¦ = test session starts =⏎= test session starts =⏎= 1 failed in 1s =⏎= 4 passed in 2s = ¦ 4 ¦ 0 ¦
            pytest | head -2 ¦ 0 ¦ = test session starts =⏎a.py .F.  [100%] ¦ ¦ 1 ¦
            python -m unittest ¦ 1 ¦ FAIL: t (m.C.t) (i=1)⏎FAIL: t (m.C.t) (i=2)⏎Ran 3 tests in 0.1s⏎FAILED (failures=2) ¦ 2 ¦ 1 ¦ m.C.t
            python manage.py test ¦ 1 ¦ ERROR: t (m.C)⏎Ran 3 tests in 0.1s⏎FAILED (errors=1, skipped=1) ¦ 1 ¦ 1 ¦ m.C.t
            python -m unittest 2>&1 | tail -1 ¦ 0 ¦ FAILED (failures=2) ¦ ¦ 2 ¦
            python -m unittest ¦ 1 ¦ ERROR: m (unittest.loader._FailedTest.m)⏎ModuleNotFoundError: No module named 'lib'⏎Ran 1 test in 0.0s⏎FAILED (errors=1) ¦ 0 ¦ 1 ¦
            bin/test ¦ 1 ¦ __ s/test_a.py:test_b __⏎ tests finished: 9 passed, 2 expected to fail,⏎1 exceptions, in 2.1 seconds⏎DO *NOT* COMMIT! ¦ 9 ¦ 1 ¦ s/test_a.py:test_b
            go test ./... ¦ 1 ¦ --- FAIL: TestA (0.0s)⏎    --- FAIL: TestA/b (0.0s)⏎FAIL\tm/a\t0.1s⏎ok  \tm/b\t(cached)⏎FAIL ¦ ¦ 1 ¦ m/a.TestA
            go test -v ¦ 0 ¦ === RUN   TestA⏎--- PASS: TestA (0.0s)⏎PASS⏎ok  \tm\t0.1s ¦ 1 ¦ 0 ¦
            go test -v | tail -3 ¦ 0 ¦ === RUN   TestA⏎--- PASS: TestA (0.0s)⏎ok  \tm\t0.1s ¦ ¦ 0 ¦
            go test -v | grep -E "PASS|FAIL" ¦ 0 ¦ --- PASS: TestA (0.0s)⏎PASS ¦ ¦ 0 ¦
            go test ./... | tail -2 ¦ 0 ¦ ok  \tm/b\t0.1s⏎FAIL ¦ ¦ 1 ¦
            cargo test ¦ 101 ¦ test result: ok. 2 passed; 0 failed;⏎test a::b ... FAILED⏎test result: FAILED. 1 passed; 1 failed; ¦ 3 ¦ 1 ¦ a::b
            jest ¦ 1 ¦ FAIL a.test.js⏎  ● cart › adds⏎FAIL b.test.js⏎  ● Test suite failed to run⏎Tests:  1 failed, 2 passed, 3 total ¦ 2 ¦ 2 ¦ a.test.js › cart › adds
            vitest ¦ 1 ¦ RUN  v3⏎ FAIL  a.test.js > adds⏎ Test Files  1 failed (1)⏎   Tests  1 failed | 2 passed (3) ¦ 2 ¦ 1 ¦ a.test.js > adds
            node --test ¦ 1 ¦ TAP version 13⏎    not ok 1 - adds⏎not ok 1 - cart⏎  type: 'suite'⏎# pass 2⏎# fail 1 ¦ 2 ¦ 1 ¦ adds
            node --test ¦ 1 ¦ ▶ cart⏎  ✖ adds (1ms)⏎✖ cart (2ms)⏎ℹ pass 2⏎ℹ fail 1 ¦ 2 ¦ 1 ¦ adds
            mvn test ¦ 1 ¦ [ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 1 s <<< FAILURE! -- in s.CartTest⏎[ERROR] s.CartTest.adds -- Time elapsed: 0.1 s <<< FAILURE!⏎[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0⏎[INFO] BUILD FAILURE ¦ 2 ¦ 1 ¦ s.CartTest.adds
            mvn test | tail -1 ¦ 0 ¦ [ERROR] [Help 1] MojoFailureException ¦ ¦ 1 ¦
            gradle test ¦ 1 ¦ CartTest > adds() FAILED⏎4 tests completed, 1 failed, 1 skipped⏎BUILD FAILED in 2s ¦ 2 ¦ 1 ¦ CartTest > adds()
            ./all.sh ¦ 0 ¦ 1 failed, 1 passed in 0.1s⏎Tests:  3 passed, 3 total⏎2 passed in 0.1s ¦ 6 ¦ 1 ¦
            """)
    void counts_and_names_come_from_the_output(
            String line, int exitCode, String output, Long passed, long failed, String name) {
        SuiteRun run = run(line, exitCode, output.replace('⏎', '\n'));

        assertThat(run.ran()).isTrue();
        assertThat(run.passed()).isEqualTo(passed);
        assertThat(run.failed()).isEqualTo(failed);
        assertThat(run.failedTests()).isEqualTo(name == null ? null : List.of(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytest -k no ¦ 5 ¦ == 3 deselected in 0.1s ==
            python -m unittest -k no ¦ 5 ¦ Ran 0 tests in 0.0s⏎NO TESTS RAN
            go test -run No ¦ 0 ¦ ok  \tm\t0.1s [no tests to run]
            cargo test no ¦ 0 ¦ running 0 tests⏎test result: ok. 0 passed; 0 failed; 0 ignored; 3 filtered out
            jest no ¦ 1 ¦ No tests found, exiting with code 1
            vitest no ¦ 1 ¦ No test files found, exiting with code 1
            node --test --test-name-pattern=no ¦ 0 ¦ ok 1 - test/a.js⏎# pass 1⏎# fail 0
            mvn test -Dtest=No ¦ 1 ¦ [INFO] BUILD FAILURE⏎[ERROR] Failed to execute goal x: No tests matching pattern "No" were executed!
            mvn test ¦ 0 ¦ [INFO] No tests to run.⏎[INFO] BUILD SUCCESS
            gradle test --tests No ¦ 1 ¦ > No tests found for given includes: [No]⏎BUILD FAILED in 1s
            """)
    void selecting_nothing_is_empty_and_no_failure(String line, int exitCode, String output) {
        SuiteRun run = run(line, exitCode, output.replace('⏎', '\n'));

        assertThat(run.passed()).isZero();
        assertThat(run.failed()).isZero();
        assertThat(run.exitCode()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytets ¦ 127 ¦ sh: 1: pytets: not found
            python -m pytest ¦ 1 ¦ /usr/bin/python: No module named pytest
            make tests ¦ 2 ¦ make: *** No rule to make target 'tests'.  Stop.
            pytest no.py ¦ 4 ¦ no tests ran in 0.0s⏎ERROR: file or directory not found: no.py
            pytest no.py ¦ 4 ¦ ERROR: file or directory not found: no.py⏎no tests ran in 0.0s
            python -m unittest m.no ¦ 1 ¦ ERROR: no (unittest.loader._FailedTest.no)⏎ModuleNotFoundError: No module named 'm.no'⏎Ran 1 test in 0.0s⏎FAILED (errors=1)
            go test ./no ¦ 1 ¦ stat /m/no: directory not found⏎FAIL\t./no [setup failed]⏎FAIL
            node --test no.js ¦ 1 ¦ Could not find '/m/no.js'
            pytest --version ¦ 0 ¦ pytest 9.0.3
            mvn package -DskipTests ¦ 0 ¦ [INFO] BUILD SUCCESS
            false && pytest ¦ 1 ¦ ~~
            pytest | head -1 ¦ 0 ¦ = test session starts =
            pytest > /dev/null || true ¦ 0 ¦ ~~
            go test ./... | grep ok ¦ 0 ¦ ok  \tm/a\t0.1s
            go test ./... | head -1 ¦ 0 ¦ ok  \tm/a\t0.1s
            ./all.sh | tail -1 ¦ 0 ¦ done
            """)
    void without_an_outcome_nothing_ran(String line, int exitCode, String output) {
        assertThat(run(line, exitCode, output.replace('⏎', '\n')).ran()).isFalse();
    }

    @Test
    void pipefail_lets_the_exit_code_through() {
        assertThat(run("set -eo pipefail; pytest -qq | tail -1", 0, "...").exitCode())
                .isZero();
    }

    @Test
    void an_error_after_a_green_summary_is_kept() {
        assertThat(run("pytest --cov-fail-under 90", 1, "3 passed in 0.1s").exitCode())
                .isOne();
        assertThat(run("pytest && lint", 1, "3 passed in 0.1s").exitCode()).isOne();
    }

    @Test
    void passed_tests_are_given_only_when_all_are_named() {
        String named = "a.py::one PASSED [ 50%]\n";

        assertThat(run("pytest -v", 0, named + "1 passed in 0.1s").passedTests())
                .containsExactly("a.py::one");
        assertThat(run("pytest -v | tail -2", 0, named + "2 passed in 0.1s").passedTests())
                .isNull();
    }

    @Test
    void colours_and_carriage_returns_change_nothing() {
        assertThat(run("pytest", 0, "collecting\r\u001b[32m\u001b[1m3 passed\u001b[0m in 0.1s\u001b[0m\r")
                        .passed())
                .isEqualTo(3);
    }

    @Test
    void the_fact_keeps_its_command() {
        assertThat(run("pytest -q", 0, "").meta()).containsEntry("command", "sh -c 'pytest -q'");
    }
}
