package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.states;
import static dev.gatewright.adapters.orchestrators.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UltrafuzzTest {
    private static final String DONE = "'a':{'status':'succeeded'}";
    private static final String CHILD = "p__model_0__attempt_0";

    @TempDir
    Path run;

    @Test
    void makes_tasks_of_the_children_of_a_fan_out_and_not_of_a_parent_or_group() {
        state(
                "failed",
                "'p':{'status':'failed','provenance':{'workflow':{'aggregate_attempt_statuses':['failed']}}}",
                "'" + CHILD + "':{'status':'failed','provenance':{'workflow':{'state':'cancelled'}}}",
                "'g':{'status':'succeeded','provenance':{'dynamic_group':{'generated_node_ids':['a']}}}",
                DONE);

        assertThat(show(read(), "task_state", "task", "node", "status", "workflow_state"))
                .containsExactly("node:" + CHILD + " p failed cancelled", "node:a a succeeded -");
    }

    @ParameterizedTest
    @CsvSource({"ready, pending", "invalidated, pending", "timed-out, timed_out", "reused-from-prior-run, succeeded"})
    void translates_a_status(String word, String status) {
        state("succeeded", "'a':{'status':'" + word + "'}");

        assertThat(states(read())).containsExactly("node:a " + status + " -");
    }

    @ParameterizedTest
    @CsvSource({"failed, failed", "canceled, failed", "paused, pending", "running, running", "timed-out, timed_out"})
    void reports_the_run_itself_where_no_task_shows_how_it_stands(String word, String status) {
        state(word, DONE);

        assertThat(show(read(), "task_state", "task", "status")).containsExactly("node:a succeeded", "run:u " + status);
    }

    @Test
    void finds_the_optional_tasks_through_fan_outs_and_dynamic_groups() {
        state(
                "failed",
                "'g':{'status':'failed','provenance':{'dynamic_group':{'generated_node_ids':['dynamic:x']}}}",
                "'d-1':{'status':'failed','provenance':{'producer_node_id':'dynamic:x'}}",
                "'" + CHILD + "':{'status':'failed'}",
                DONE);
        write(
                run,
                "graph.json",
                "{'groups':{'o':{'defaults':{'failure_policy':'continue'}},'r':{}},",
                "'nodes':[{'id':'g','group':'o'},{'id':'p','group':'o'},{'id':'a','group':'r'}]}");

        assertThat(show(read(), "task_state", "task", "optional"))
                .containsExactly("node:d-1 true", "node:" + CHILD + " true", "node:a -", "run:u -");
    }

    @ParameterizedTest
    @CsvSource({"RunFailed, -", "RunFinished, true"})
    void folds_the_wrappers_in_the_events_into_their_node(String end, String optional) {
        String event = "{'runId':'w','timestampMs':1,'attempt':1,'failedChildren':1,'type':'%s','nodeId':'%s'}";
        List<Fact> facts = Orchestrators.smithers()
                .read(Fixtures.input(
                        event.formatted("RunStarted", ""),
                        event.formatted("NodeFinished", "prepare:a"),
                        event.formatted("NodeFinished", "node:a"),
                        event.formatted("NodeFailed", "verify:a"),
                        event.formatted("NodePending", "verify:b"),
                        event.formatted("NodeFailed", "node:b").replace("}", ",'error':{'message':'no disk'}}"),
                        event.formatted(end, "")));

        assertThat(show(facts, "workflow_event", "task", "cause")).containsExactly("- -", "node:a -", "node:b no disk");
        assertThat(show(facts, "task_state", "node", "status", "optional"))
                .containsExactly("a failed " + optional, "b failed " + optional);
    }

    @Test
    void keeps_a_failed_validation_that_the_events_of_smithers_would_hide() {
        state("failed", "'a':{'status':'failed','provenance':{'workflow':{'state':'finished'}}}");

        assertThat(states(read())).containsExactly("node:a failed finished", "run:u failed failed");
    }

    @Test
    void records_attempts_in_the_order_that_they_ended_and_not_reuses() {
        state("succeeded", DONE, "'" + CHILD + "':{'status':'succeeded'}");
        String row = "{'workflow_run_id':'w','node_id':'%s','strategy_attempt_id':'%s','attempt':%d,'outcome':'%s',"
                + "'source_event_sequence':%5$d,'lifecycle':{'finished_at':'2026-08-01T10:00:0%5$dZ'}}";
        write(
                run,
                "attempts.jsonl.gz",
                row.formatted("a", "a", 2, "succeeded", 9),
                row.formatted("p", CHILD, 1, "timed-out", 3),
                row.formatted("a", "a", 1, "canceled", 5),
                row.formatted("a", "a", 1, "reused", 1));

        assertThat(show(read(), "attempt_record", "run", "event_no", "task", "attempt", "outcome"))
                .containsExactly(
                        "w 3 node:" + CHILD + " 1 timed_out", "w 5 node:a 1 canceled", "w 9 node:a 2 succeeded");
    }

    @Test
    void numbers_old_rows_apart_from_the_events() {
        state("succeeded", DONE);
        write(
                run,
                "attempts.jsonl",
                "{'attempt_id':'x','run_id':'u','node_id':'a','outcome':'failed'}",
                "{'attempt_id':'y','run_id':'u','node_id':'a','outcome':'succeeded'}");

        assertThat(show(read(), "attempt_record", "run", "event_no", "attempt"))
                .containsExactly("ledger:u 0 1", "ledger:u 1 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "\"\" | no task under `nodes`",
                "'a':{'status':'suceeded'} | did you mean `succeeded`?",
                "'p':{'provenance':{'workflow':{'aggregate_attempt_statuses':['failed']}}} | not among the nodes",
                "'g':{'provenance':{'dynamic_group':{'generated_node_ids':['x']}}} | not among the nodes"
            })
    void refuses_a_damaged_state(String node, String problem) {
        state("succeeded", node);

        assertThatThrownBy(this::read).hasMessageContainingAll("state.json:1", problem);
    }

    @Test
    void refuses_a_row_whose_time_is_none() {
        state("succeeded", DONE);
        write(run, "attempts.jsonl", "{'lifecycle':{'finished_at':'noon'}}", "{}");

        assertThatThrownBy(this::read).hasMessageContaining("attempts.jsonl:1: `noon` is not a time");
    }

    private void state(String status, String... nodes) {
        write(run, "state.json", "{'run_id':'u','status':'" + status + "','nodes':{" + String.join(",", nodes) + "}}");
    }

    private List<Fact> read() {
        return Orchestrators.ultrafuzz().read(Input.of(run));
    }
}
