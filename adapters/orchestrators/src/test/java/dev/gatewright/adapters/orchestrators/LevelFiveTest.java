package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.states;
import static dev.gatewright.adapters.orchestrators.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelFiveTest {
    private final Adapter levelFive = Orchestrators.levelFive();

    @TempDir
    Path run;

    @BeforeEach
    void start() {
        state("completed", "");
        write(
                run,
                "events.log",
                "[2026-08-01 10:00:00] tester stage started",
                "[2026-08-01 10:00:00] code-tester stage started");
    }

    @Test
    void orders_records_by_resume_attempt_stage_and_try_and_counts_no_copy() {
        List<String> inOrder = List.of(
                "resumes/resume-2/suite-run-result-tester-attempt-3-try-0.json",
                "resumes/resume-10/suite-run-result-tester-attempt-1-try-0.json",
                "suite-run-result-tester-attempt-2-try-2.json",
                "suite-run-result-tester-attempt-2-try-10.json.gz",
                "suite-run-result-code-tester-attempt-2-try-0.json",
                "unit-tester-attempt-10-try-0.json");
        inOrder.forEach(name -> write(run, name, "{'ran':true,'exit_code':" + inOrder.indexOf(name) + "}"));
        write(run, "suite-run-result.json", "{'ran':true,'exit_code':5}");
        write(run, "attempts/attempt-2/suite-run-result-tester-attempt-2-try-2.json", "{'ran':true,'exit_code':2}");
        write(run, "self-route-tester-attempt-2-try-1.json", "{'stage':'tester'}");
        write(run, "test-results.json", "{'status':'passed','tests_passed':9}");

        assertThat(show(read(), "suite_run", "exit_code")).containsExactly("0", "1", "2", "3", "4", "5");
    }

    @Test
    void takes_the_order_of_stages_from_the_history() {
        write(
                run,
                "execution-history.json",
                "[{'event':'stage-started','stage':'z'},{'event':'note'},{'event':'stage-started','stage':'a'}]");
        write(run, "suite-run-result-z-attempt-1-try-0.json", "{'ran':true,'exit_code':1,'scope':[]}");
        write(run, "suite-run-result-a-attempt-1-try-0.json", "{'ran':true,'exit_code':0,'scope':['one.py']}");

        assertThat(show(read(), "suite_run", "suite", "exit_code", "scope"))
                .containsExactly("s1 1 []", "s1 0 [one.py]");
        assertThat(read()).last().extracting(fact -> fact.type().name()).isEqualTo("completion_claim");
    }

    @Test
    void gives_each_check_its_purpose_and_finds_the_output_beside_the_record() {
        write(run, "suite-run-result.json", "{'ran':false,'reason':'no runner'}");
        write(run, "revert-check-result.json", "{'ran':true,'exit_code':2,'permitted':true}");
        write(run, "clean-clone-result.json", "{'ran':true,'exit_code':0,'output_path':'/gone/clone-output.txt'}");
        Path output = write(run, "clone-output.txt", "ok");

        assertThat(show(read(), "suite_run", "purpose", "ran", "exit_code", "ref"))
                .containsExactly("declared false - -", "revert_check true 2 -", "clean_clone true 0 " + output);
    }

    @Test
    void counts_the_failure_in_the_state_only_if_its_record_is_gone() {
        String record = "suite-run-result-tester-attempt-1-try-0.json";
        state("running", ",'unshadowed_suite_failure':{'scope':['a'],'exit_code':1,'result_path':'" + record + "'}");
        assertThat(show(read(), "suite_run", "exit_code", "scope")).containsExactly("1 [a]");

        write(run, record, "{'ran':true,'exit_code':1,'scope':['a']}");
        assertThat(show(read(), "suite_run", "exit_code", "scope")).containsExactly("1 [a]");
    }

    @ParameterizedTest
    @CsvSource({"escalated, failed", "running, running", "paused, running"})
    void reports_a_run_that_is_not_completed_as_a_task(String word, String status) {
        state(word, "");

        assertThat(states(read())).containsExactly("run:s1 " + status + " " + word);
        assertThat(show(read(), "completion_claim")).isEmpty();
    }

    @Test
    void believes_a_verifier_that_fails_the_story_but_takes_no_pass_as_evidence() {
        write(run, "verification-result.json", "{'status':'passed'}");
        assertThat(states(read())).isEmpty();

        write(run, "verification-result.json", "{'status':'failed'}");
        assertThat(states(read())).containsExactly("verification:s1 failed failed");
    }

    @Test
    void refuses_records_that_it_cannot_order() {
        write(run, "suite-run-result-other-attempt-1-try-0.json", "{'ran':true,'exit_code':1}");
        write(run, "suite-run-result-tester-attempt-1-try-0.json", "{'ran':true,'exit_code':0}");

        assertThatThrownBy(this::read).hasMessageContaining("the history never starts this stage");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"{'ran':true} | `exit_code` is missing", "{'ran':tr | not valid JSON", "[] | no JSON object"})
    void refuses_a_damaged_record(String record, String problem) {
        write(run, "suite-run-result-tester-attempt-1-try-0.json", record);

        assertThatThrownBy(this::read).hasMessageContainingAll("try-0.json:1", problem);
    }

    private void state(String status, String more) {
        write(run, "state.json", "{'story_id':'s1','status':'" + status + "'" + more + "}");
    }

    private List<Fact> read() {
        return levelFive.read(Input.of(run));
    }
}
