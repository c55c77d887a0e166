package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.Containment;
import dev.gatewright.facts.RunEnd;
import dev.gatewright.facts.RunUnderWay;
import dev.gatewright.facts.SuiteRun;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final String STARTED =
            "Command running in background with ID: b1. Output is being written to: /tmp/b1.output";

    private final ClaudeSession session = new ClaudeSession();

    @Test
    void a_failure_keeps_its_own_scope_and_a_containment_says_what_covers_it() {
        session.fails("pytest a.py").passes("pytest a.py b.py");

        assertThat(session.runs().get(0).scope()).containsExactly("runner:pytest", "in:.", "in:a.py");
        assertThat(session.read().facts())
                .filteredOn(Containment.class::isInstance)
                .containsExactly(Containment.builder()
                        .outer(session.runs().get(1).scope())
                        .inner(session.runs().get(0).scope())
                        .build());
    }

    @Test
    void each_command_of_a_chain_has_its_own_outcome() {
        session.bash("pytest a.py && pytest b.py && pytest c.py", 1, "2 passed in 0.1s\n1 failed in 0.1s");

        assertThat(session.runs()).extracting(SuiteRun::failed).containsExactly(0L, 1L, null);
        assertThat(session.runs().get(2).ended()).isEqualTo(RunEnd.NOT_STARTED);
    }

    @Test
    void a_failure_behind_a_pipe_is_a_failure_and_names_its_command() {
        session.bash("git stash; cd api && make test 2>&1 | grep FAIL | head", 0, "--- FAIL: TestA (0.1s)");

        assertThat(session.runs()).singleElement().satisfies(run -> {
            assertThat(run.meta()).containsEntry("command", "cd api && make test");
            assertThat(run.source()).isEqualTo("s1.jsonl:2");
        });
    }

    @Test
    void every_test_command_is_a_fact_that_says_how_it_ended() {
        session.passes("pytest")
                .bash("python -m pytest", 1, "python: No module named pytest")
                .bash("pytest --version", 0, "pytest 9")
                .bash("make lint && make test", 2, "3 issues")
                .bash("timeout 5 pytest", 124, "= test session starts =")
                .bash("pytest", 1, "Traceback (most recent call last):\nSyntaxError: invalid syntax")
                .bash("make test | grep FAIL", 0, "")
                .bash("make test | cat", 0, "ok  \tm/a\t0.1s\n... [90 lines truncated] ...")
                .tool("Bash", Map.of("command", "pytest"), true, "The user doesn't want to proceed");

        assertThat(session.runs())
                .extracting(SuiteRun::ended)
                .containsExactly(
                        RunEnd.FINISHED,
                        RunEnd.NOT_FOUND,
                        RunEnd.UNSEEN,
                        RunEnd.INTERRUPTED,
                        RunEnd.LOAD_FAILED,
                        RunEnd.UNSEEN,
                        RunEnd.UNSEEN);
    }

    @Test
    void a_runner_that_never_started_is_not_run() {
        session.bash("pytest", 127, "bash: pytest: command not found");

        assertThat(session.runs()).extracting(SuiteRun::ran).containsExactly(false);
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
    void a_background_run_is_under_way_until_the_next_prompt_and_then_unseen() {
        session.bash("pytest", 0, STARTED);
        assertThat(session.read().facts()).hasAtLeastOneElementOfType(RunUnderWay.class);

        session.says("Something else now.");
        assertThat(session.read().facts()).doesNotHaveAnyElementsOfTypes(RunUnderWay.class);
        assertThat(session.runs()).extracting(SuiteRun::ended).containsExactly(RunEnd.UNSEEN);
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
