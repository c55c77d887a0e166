package dev.gatewright.adapters.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    /** In an output, ⏎ ends a line. Each run is given as its kind and how it ended, with `red` if something failed. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            docker compose -f ci.yaml exec -T web pytest ¦ 1 ¦ 1 failed in 0.1s ¦ tests finished red
            kubectl exec web -- pytest ¦ 0 ¦ 1 passed in 0.1s ¦ tests finished
            ./scripts/ci ¦ 0 ¦ building⏎Tests: 2 passed, 2 total ¦ tests finished
            ./scripts/ci ¦ 1 ¦ something went wrong ¦ ~~
            gatewright run -- ./scripts/ci ¦ 1 ¦ something went wrong ¦ tests finished red
            gatewright run --as build -- ./scripts/ci ¦ 0 ¦ fine ¦ build finished
            pnpm -F web exec jest ¦ 0 ¦ Tests: 2 passed, 2 total ¦ tests finished
            cat ci.log ¦ 0 ¦ 1 failed in 0.1s ¦ ~~
            grep -r failed logs | head ¦ 0 ¦ 1 failed in 0.1s ¦ ~~
            gh run view 7 --log-failed | tail ¦ 0 ¦ 1 failed in 0.1s ¦ ~~
            ./fetch-logs; tail ci.log ¦ 0 ¦ 1 failed in 0.1s ¦ ~~
            cat old.log; pytest ¦ 0 ¦ 1 failed in 0.1s⏎2 passed in 0.1s ¦ tests finished
            pytest > new.log; tail -1 new.log ¦ 0 ¦ 1 failed in 0.1s ¦ tests finished red
            timeout 5 pytest; echo $? ¦ 0 ¦ == test session starts ==⏎124 ¦ tests interrupted red
            LOG=new.log; pytest > $LOG; tail -1 $LOG ¦ 0 ¦ 1 failed in 0.1s ¦ tests finished red
            pytest --version ¦ 0 ¦ pytest 9.0.3 ¦ ~~
            pytest || pytest --lf ¦ 0 ¦ 1 failed in 0.1s⏎1 passed in 0.1s ¦ tests finished red, tests finished
            ruff check . && pytest ¦ 1 ¦ a.py:1:1: F401 unused⏎Found 1 error. ¦ build finished red, tests not_started
            tsc && jest ¦ 1 ¦ Tests: 1 failed, 1 total ¦ build finished, tests finished red
            make check ¦ 2 ¦ ruff check .⏎a.py:1:1: F401 unused⏎make: *** [Makefile:2: check] Error 1 ¦ build finished red
            npm run unit && npm run test:e2e ¦ 1 ¦ > s@1 test:e2e⏎> mocha⏎  1 failing ¦ tests finished red
            timeout 5 pytest ¦ 124 ¦ == test session starts == ¦ tests interrupted red
            pytest ¦ 139 ¦ == test session starts == ¦ tests crashed red
            mocha | tail ¦ 0 ¦ Error: Cannot find module './cart' ¦ tests load_failed red
            mocha --nonsense ¦ 1 ¦ error: unknown option '--nonsense' ¦ tests refused
            mocha -R json ¦ 0 ¦ {} ¦ tests unread
            npm run tests ¦ 1 ¦ npm error Missing script: "tests" ¦ tests not_found
            go test ./... | grep -E 'FAIL|ok' ¦ 0 ¦ ok \tm/a\t0.1s ¦ tests finished
            go test ./... | grep -E 'fail|ok' ¦ 0 ¦ ok \tm/a\t0.1s ¦ tests unseen
            ruff check . 2>&1 | tail ¦ 0 ¦ sh: ruff: command not found ¦ build not_found
            ruff check --output-format grouped | tail ¦ 0 ¦ an error of a shape that is not known ¦ build unseen
            """)
    void each_check_of_a_line_is_a_run(String line, int exitCode, String printed, String expected) {
        CommandOutput output =
                Commands.builtIn().parse(line, Folder.top("/shop")).watch();
        printed.replace('⏎', '\n').lines().forEach(output::line);

        assertThat(output.finish(exitCode).stream()
                        .map(run -> (run.kind() + " " + run.end() + (run.showsFailure() ? " red" : ""))
                                .toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void a_variable_that_doubles_again_and_again_is_given_up() {
        CommandLine line = Commands.builtIn().parse("A=x; " + "A=$A$A; ".repeat(64) + "pytest $A", Folder.top(""));

        assertThat(line.commands().get(65).arguments().get(0)).hasSizeLessThanOrEqualTo(1_000);
    }

    /** Each line ends with exit code 0, and CI stands for a build that prints nothing to go by. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            CI; echo "exit: $?" ¦ fine⏎exit: 0 ¦ build finished
            CI; echo "exit: $?" ¦ exit: 2 ¦ build finished red
            CI > log 2>&1; echo $? ¦ 0 ¦ build finished
            bash -lc 'CI; echo rc=$?' ¦ rc=1 ¦ build finished red
            CI; echo "exit: $?" ¦ exit: 2⏎exit: 0 ¦ build unseen
            CI; echo $? ¦ 0⏎does not add up1 ¦ build unseen
            CI; echo $? ¦ total 7⏎0 ¦ build finished
            CI; echo "exit: $?" ¦ exit: 0⏎a warning on line 7 ¦ build finished
            CI; echo "exit: $?" ¦ fine ¦ build unseen
            CI | tail; echo "exit: $?" ¦ exit: 0 ¦ build unseen
            CI; true; echo "exit: $?" ¦ exit: 0 ¦ build unseen
            CI; echo "exit: $?"; true ¦ exit: 0 ¦ build unseen
            CI; echo "exit: $?" > code ¦ exit: 0 ¦ build unseen
            (CI; echo "exit: $?") && echo done ¦ exit: 2⏎done ¦ build unseen
            CI; echo "exit: $?" | cat ¦ exit: 2 ¦ build unseen
            CI; echo "exit: $?" >&2 ¦ exit: 2 ¦ build finished red
            CI && echo good || echo bad ¦ good ¦ build finished
            CI && echo good || echo bad ¦ bad ¦ build unseen
            CI && echo PASS || echo FAIL ¦ PASS⏎no line endFAIL ¦ build unseen
            CI && echo good || echo "$why" ¦ good ¦ build unseen
            CI; echo good || echo bad ¦ good ¦ build unseen
            ! CI ¦ ~~ ¦ build unseen
            CI & echo "exit: $?" ¦ exit: 0 ¦ build unseen
            """)
    void an_exit_code_that_a_line_ends_by_printing_counts(String line, String printed, String expected) {
        each_check_of_a_line_is_a_run(line.replace("CI", "gatewright run --as build -- ./ci"), 0, printed, expected);
    }

    @Test
    void a_filter_that_is_inherited_counts_and_no_other_variable_does() {
        CommandLine line =
                Commands.builtIn().parse("pytest", Folder.top(""), Map.of("PYTEST_ADDOPTS", "-k tax", "TEST", "a"));

        assertThat(line.watch().finish(0).get(0).scope()).containsExactly("runner:pytest", "in:.", "keyword:tax");
    }

    @Test
    void the_labels_of_gatewrights_own_run_are_kept() {
        CommandOutput output = Commands.builtIn()
                .parse("gatewright run --purpose baseline --suite=unit -- pytest", Folder.top(""))
                .watch();
        output.line("1 failed in 0.1s");

        assertThat(output.finish(1).get(0).toFact().toMap())
                .containsEntry("purpose", "baseline")
                .containsEntry("suite", "unit");
    }
}
