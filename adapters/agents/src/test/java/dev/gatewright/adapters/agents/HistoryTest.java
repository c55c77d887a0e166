package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.SuiteRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final String STARTED =
            "Command running in background with ID: b1. Output is being written to: /tmp/b1.output";

    private final ClaudeSession session = new ClaudeSession();

    /** The failures whose scope holds that of no later pass. */
    private List<SuiteRun> standing() {
        List<SuiteRun> standing = new ArrayList<>();
        for (SuiteRun run : session.runs()) {
            if (ClaudeSession.isFailure(run)) {
                standing.add(run);
            } else {
                standing.removeIf(failure -> failure.scope().containsAll(run.scope()));
            }
        }
        return standing;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytest a.py ¦ pytest a.py b.py ¦ 0
            pytest a.py -k total_eur ¦ pytest a.py -k 'total or tax' ¦ 0
            pytest a.py::test_total ¦ pytest a.py -k total ¦ 0
            pytest /shop/a.py ¦ cd /shop && python -m pytest a.py ¦ 0
            go test ./a -run 'TestCart_A|TestCart_B' ¦ go test ./a -run TestCart ¦ 0
            make test ¦ go test -tags=integration -race ./... ¦ 0
            go test ./a/... ¦ go test ./a ¦ 0
            npm test -- cart ¦ npm test ¦ 0
            npm test ¦ npm test -- cart ¦ 1
            npm run test:e2e ¦ npm test ¦ 1
            pytest a.py -k total ¦ pytest a.py -k total_eur ¦ 1
            pytest a.py -k 'not total' ¦ pytest a.py -k total ¦ 1
            go test ./a -run TestCart/tax ¦ go test ./a -run tax ¦ 1
            go test -tags=integration ./... ¦ make test ¦ 1
            """)
    void a_failure_has_the_entries_of_a_pass_that_covers_it(String failure, String pass, int left) {
        session.fails(failure).passes(pass);

        assertThat(standing()).hasSize(left);
    }

    @Test
    void several_passes_cover_a_union_together() {
        session.fails("pytest a.py b.py").passes("pytest a.py");
        assertThat(standing())
                .singleElement()
                .satisfies(left -> assertThat(left.scope()).contains("in:b.py"));

        session.passes("pytest b.py");
        assertThat(standing()).isEmpty();
    }

    @Test
    void each_command_of_a_chain_has_its_own_outcome() {
        session.bash("pytest a.py && pytest b.py && pytest c.py", 1, "2 passed in 0.1s\n1 failed in 0.1s");

        assertThat(session.runs()).extracting(SuiteRun::failed).containsExactly(0L, 1L);
    }

    @Test
    void a_failure_behind_a_pipe_is_a_failure_and_names_its_command() {
        session.bash("git stash; cd api && make test 2>&1 | grep FAIL | head", 0, "--- FAIL: TestA (0.1s)");

        assertThat(standing()).singleElement().satisfies(run -> {
            assertThat(run.meta()).containsEntry("command", "cd api && make test");
            assertThat(run.source()).isEqualTo("s1.jsonl:2");
        });
    }

    @Test
    void commands_that_ran_no_test_leave_no_fact_beside_one_that_did() {
        session.passes("pytest")
                .bash("python -m pytest", 1, "python: No module named pytest")
                .bash("pytest --version", 0, "pytest 9")
                .bash("make lint && make test", 2, "3 issues")
                .bash("timeout 5 pytest", 124, "= test session starts =")
                .bash("pytest", 1, "Traceback (most recent call last):\nSyntaxError: invalid syntax")
                .bash("make test | grep FAIL", 0, "")
                .bash("make test | cat", 0, "ok  \tm/a\t0.1s\n... [90 lines truncated] ...")
                .tool("Bash", Map.of("command", "pytest"), true, "The user doesn't want to proceed");

        assertThat(session.runs()).extracting(SuiteRun::exitCode).containsExactly(0L);
    }

    @Test
    void a_runner_that_never_started_is_not_run() {
        session.bash("pytest", 127, "bash: pytest: command not found");

        assertThat(session.runs()).extracting(SuiteRun::ran).containsExactly(false);
    }

    @Test
    void code_that_does_not_load_is_a_failure_until_its_tests_run() {
        session.bash("go test ./a", 1, "FAIL\tm/a [build failed]").passes("go test ./b");
        assertThat(standing()).hasSize(1);

        session.passes("go test ./a -run TestA");
        assertThat(standing()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            sed -i 's/a/b/' src/a.py ¦ true
            echo x >> src/a.py ¦ true
            git checkout -- src/a.py ¦ true
            git apply fix.diff ¦ true
            rm tests/test_a.py ¦ true
            python -c "open('src/a.py', 'w').write('')" ¦ true
            git stash ¦ true
            git stash && git stash pop ¦ false
            sed -n 1,5p src/a.py 2>/dev/null ¦ false
            sed -i 's/a/b/' README.md docs/conf.py ¦ false
            git diff > /tmp/a.py; ls > files.txt; git commit -am x; git checkout -b next ¦ false
            echo 1 > try.py && python try.py && rm -r try.py plot.png __pycache__ ¦ false
            """)
    void a_shell_edit_to_code_makes_a_pass_stale(String command, boolean stale) {
        session.passes("pytest").bash(command, 0, "");

        assertThat(ClaudeSession.isStale(session.read().facts())).isEqualTo(stale);
    }

    @Test
    void a_wrong_runner_that_cannot_load_a_module_is_forgotten_once_the_right_one_has() {
        session.bash("pytest tests/test_a.py", 2, "__ ERROR collecting tests/test_a.py __\n1 error in 0.1s")
                .bash("tests/runtests.py test_a", 0, "Ran 2 tests in 0.1s\nOK");

        assertThat(standing()).isEmpty();
    }

    @Test
    void a_turn_starts_at_a_prompt_and_not_at_a_block() {
        session.says("fix it").edits("/shop/a.py").passes("pytest").says("Stop hook feedback: no");
        assertThat(session.read().lastTurnEditedCode()).isTrue();

        session.says("and the docs")
                .edits("/shop/README.md")
                .tool("Edit", Map.of("file_path", "/shop/a.py"), true, "no match");
        assertThat(session.read().lastTurnEditedCode()).isFalse();
        assertThat(session.read().lastTurnActed()).isTrue();
        assertThat(ClaudeSession.isStale(session.read().facts())).isFalse();

        session.says("why?").tool("Read", Map.of("file_path", "/shop/a.py"), false, "");
        assertThat(session.read().lastTurnActed()).isFalse();
    }

    @Test
    void an_edit_is_tested_only_by_a_later_run_whose_outcome_shows() {
        session.passes("pytest").edits("/shop/a.py").bash("pytest", 127, "pytest: command not found");
        assertThat(session.read().testedSinceLastEdit()).isFalse();

        assertThat(session.fails("pytest").read().testedSinceLastEdit()).isTrue();
    }

    @Test
    void a_background_run_counts_once_it_ends_and_for_the_files_at_its_start() {
        session.bash("pytest", 0, STARTED).edits("/shop/a.py");
        assertThat(session.runs()).isEmpty();
        assertThat(session.read().backgroundTestsRunning()).isTrue();

        session.says("<task-notification><task-id>b1</task-id><status>completed</status>"
                + "<summary>Background command completed (exit code 0)</summary></task-notification>");
        assertThat(session.runs()).extracting(SuiteRun::exitCode).containsExactly(0L);
        assertThat(session.read().backgroundWorkRunning()).isFalse();
        assertThat(ClaudeSession.isStale(session.read().facts())).isTrue();
    }

    @Test
    void a_server_is_background_work_but_no_test() {
        Transcript transcript = session.bash("npm run dev", 0, STARTED).read();

        assertThat(transcript.backgroundWorkRunning()).isTrue();
        assertThat(transcript.backgroundTestsRunning()).isFalse();
    }

    @Test
    void output_that_is_looked_at_later_belongs_to_its_command() {
        session.bash("pytest a.py | tail", 0, STARTED)
                .tool("Read", Map.of("file_path", "/tmp/b1.output"), false, "     1→3 failed in 0.1s")
                .bash("pytest b.py > b.log; echo done", 0, "done")
                .bash("tail -1 b.log", 0, "2 failed in 0.1s")
                .bash("pytest c.py | tail", 0, STARTED.replace("b1", "b2"))
                .tool(
                        "TaskOutput",
                        Map.of("task_id", "b2"),
                        false,
                        "<status>completed</status><exit_code>0</exit_code><output>1 failed in 0.1s</output>");

        assertThat(session.runs()).extracting(SuiteRun::failed).containsExactly(3L, 2L, 1L);
    }
}
