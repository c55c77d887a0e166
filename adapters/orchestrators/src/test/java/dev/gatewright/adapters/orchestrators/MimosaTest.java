package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.input;
import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.states;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MimosaTest {
    private static final String LOAD = "{'name':'load','task':'t','expected_outputs':['r.csv']";

    @Test
    void takes_a_bare_plan_as_carried_out_up_to_its_stop() {
        List<Fact> facts = read(
                LOAD + "}", "{'task':'t','depends_on':['load']}", "{'name':'end','task':' Stop'}", "{'name':'late'}");

        assertThat(show(facts, "step", "step", "outputs", "depends_on"))
                .containsExactly("load [r.csv] []", "step_1 [] [load]");
        assertThat(show(facts, "step_result", "step")).containsExactly("load", "step_1");
        assertThat(show(facts, "completion_claim")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "/workspace/data/, data/",
        "'workspace\\\\r.csv ', r.csv",
        "./workspace/r.csv, r.csv",
        "/workspace/, ./",
        "workspaces/r.csv, workspaces/r.csv",
        "a/workspace/r.csv, a/workspace/r.csv"
    })
    void makes_an_output_relative_to_the_workspace(String written, String path) {
        assertThat(show(read("{'expected_outputs':['" + written + "']}"), "step", "outputs"))
                .containsExactly("[" + path + "]");
    }

    @ParameterizedTest
    @CsvSource({
        "completed, step_result completion_claim",
        "TaskStatus.COMPLETED, step_result completion_claim",
        "pending, task_state",
        "running, step_start task_state",
        "failed, step_start task_state"
    })
    void reports_what_a_status_tells(String status, String types) {
        assertThat(read(LOAD + ",'status':'" + status + "'}"))
                .extracting(fact -> fact.type().name())
                .containsExactly(("step " + types).split(" "));
    }

    @Test
    void claims_nothing_for_a_plan_with_a_step_left_out() {
        List<Fact> facts = read(LOAD + ",'status':'completed'}", "{'name':'b','status':'skipped'}", "{'name':'c'}");

        assertThat(states(facts)).containsExactly("b failed skipped", "c pending pending");
        assertThat(show(facts, "completion_claim")).isEmpty();
    }

    @Test
    void refuses_a_plan_that_cannot_be_checked() {
        assertThatThrownBy(() -> read("{'name':'a','task':'t'}")).hasMessageContaining("nothing to check");
        assertThatThrownBy(() -> read(LOAD + "}", LOAD + "}")).hasMessageContaining("two steps are named `load`");
        assertThatThrownBy(() -> read(LOAD + ",'status':'complete'}"))
                .hasMessageContaining("did you mean `completed`?");
        assertThatThrownBy(() -> read("{'expected_outputs':[' ']}")).hasMessageContaining("output is empty");
        assertThatThrownBy(() -> Orchestrators.mimosa().read(input("{}"))).hasMessageContaining("no Mimosa plan");
    }

    private static List<Fact> read(String... steps) {
        return Orchestrators.mimosa().read(input("{'goal':'g','steps':[" + String.join(",", steps) + "]}"));
    }
}
