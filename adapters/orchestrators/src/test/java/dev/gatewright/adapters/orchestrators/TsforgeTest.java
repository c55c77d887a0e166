package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.input;
import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.states;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Fact;
import java.util.List;
import org.junit.jupiter.api.Test;

class TsforgeTest {
    private static final String GREEN = row("validated", ",'passed':true,'errors':0");
    private static final String RED = row("validated", ",'passed':false,'errors':1,'rules':['TS2322']");
    private static final String EDIT = row("edit", "");

    @Test
    void takes_the_count_from_errors_and_marks_completion_rules() {
        List<Fact> facts = read(row("validated", ",'passed':false,'errors':3,'rules':['TS2322','x/reachability']"));

        assertThat(((BuildCycle) facts.get(0)).errors())
                .extracting(error -> error.key() + " " + error.completion())
                .containsExactly("TS2322 false", "x/reachability true", "(no rule) false");
    }

    @Test
    void gives_an_error_to_a_red_gate_that_counts_none() {
        BuildCycle cycle = (BuildCycle)
                read(row("validated", ",'passed':false,'errors':0")).get(0);

        assertThat(cycle.errors()).hasSize(1);
    }

    @Test
    void moves_the_revision_only_with_an_edit_or_a_rollback() {
        List<Fact> facts = read(
                RED,
                row("tool", ",'message':'near-green checkpoint'"),
                RED,
                EDIT,
                RED,
                row("tool", ",'message':'near-green rollback 1/3: reverted'"),
                RED);

        assertThat(show(facts, "build_cycle", "revision"))
                .containsExactly("after-0-changes", "after-0-changes", "after-1-changes", "after-2-changes");
        assertThat(show(facts, "rollback", "drive")).containsExactly("r/t1");
    }

    @Test
    void tells_failing_tests_apart_by_their_titles() {
        String cycle =
                ",'passed':false,'errors':2,'rules':['TS1','vitest'],'message':'red:\\n  no type\\n  cart > adds'";

        assertThat(((BuildCycle) read(row("validated", cycle)).get(0)).errors())
                .extracting(error -> error.key())
                .containsExactly("TS1", "vitest: cart > adds");
    }

    @Test
    void restarts_the_drive_at_a_new_message() {
        List<Fact> facts = read(RED, row("cycle", ",'cycle':2"), RED, row("cycle", ",'cycle':1"), RED, RED);

        assertThat(show(facts, "build_cycle", "restart")).containsExactly("-", "-", "true", "-");
    }

    @Test
    void keeps_tasks_apart_and_reads_the_flat_form() {
        List<Fact> facts = read(RED, "{'kind':'validated','task':'t2','passed':true}");

        assertThat(show(facts, "build_cycle", "drive")).containsExactly("r/t1", "log/t2");
    }

    @Test
    void reports_work_that_no_cycle_or_end_has_followed() {
        assertThat(states(read(GREEN, EDIT))).containsExactly("run:r running running");
        assertThat(states(read(row("start", "")))).containsExactly("run:r running running");
        assertThat(states(read(GREEN, EDIT, row("done", "")))).isEmpty();
    }

    @Test
    void reports_a_loop_that_gave_up_until_it_goes_on() {
        assertThat(states(read(GREEN, row("stuck", "")))).containsExactly("run:r/t1 failed stuck");
        assertThat(states(read(RED, row("stuck", ""), GREEN))).isEmpty();
    }

    @Test
    void refuses_damaged_and_foreign_input() {
        assertThatThrownBy(() -> read(row("done", ""))).hasMessageContaining("no gate cycle");
        assertThatThrownBy(() -> read(GREEN, "{'type':'suite_run'}")).hasMessageContaining("log:2: this is no row");
        assertThatThrownBy(() -> read(GREEN, "{'eventId")).hasMessageContaining("not valid JSON");
        assertThatThrownBy(() -> read(row("validated", ""))).hasMessageContaining("`passed` is missing");
        assertThatThrownBy(() -> read(row("validated", ",'passed':true,'errors':-1")))
                .hasMessageContaining("negative");
        assertThatThrownBy(() -> read(row("validated", ",'passed':false,'errors':9999999999")))
                .hasMessageContaining("limit");
    }

    private static List<Fact> read(String... rows) {
        return Orchestrators.tsforge().read(input(rows));
    }

    private static String row(String kind, String fields) {
        return "{'eventId':'e','runId':'r','type':'log','payload':{'kind':'" + kind + "','task':'t1'" + fields + "}}";
    }
}
