package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.input;
import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.states;
import static dev.gatewright.adapters.orchestrators.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmithersTest {
    private static final String BUILD = ",'nodeId':'build','iteration':0,'attempt':1";
    private final Adapter smithers = Orchestrators.smithers();

    @Test
    void numbers_an_export_by_seq_whatever_the_order_of_its_lines() {
        List<Fact> facts = read(
                exported(0, "RunStarted", ""),
                exported(7, "NodeFinished", BUILD),
                exported(4, "NodeStarted", BUILD),
                exported(8, "FrameCommitted", ""),
                exported(9, "RunFinished", ""));

        assertThat(show(facts, "workflow_event", "run", "event_no", "event", "task", "attempt"))
                .containsExactly("r 0 controller_started - -", "r 4 started build 1", "r 7 finished build 1");
        assertThat(states(facts)).containsExactly("build succeeded finished");
        assertThat(facts).extracting(Fact::source).containsExactly("log:1", "log:3", "log:2", "log:2");
    }

    @Test
    void names_a_later_iteration_as_its_own_task() {
        assertThat(states(read(
                        logged("r", 1, "NodeFinished", BUILD),
                        logged("r", 2, "NodeStarted", ",'nodeId':'build','iteration':2,'attempt':1"))))
                .containsExactly("build succeeded finished", "build#2 running in-progress");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "{'code':'TASK_TIMEOUT'}, timed_out",
                "{'code':'PROCESS_IDLE_TIMEOUT'}, timed_out",
                "{'message':'TASK_TIMEOUT'}, failed",
                "{'code':7}, failed",
                "'TASK_TIMEOUT', failed"
            })
    void tells_a_timeout_by_its_code_alone(String error, String status) {
        List<Fact> facts =
                read(logged("r", 1, "NodeFailed", BUILD + ",'error':" + error), logged("r", 2, "RunFailed", ""));

        assertThat(states(facts)).containsExactly("build " + status + " failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "RunFailed | \"\" | failed failed",
                "RunCancelled | \"\" | failed canceled",
                "RunFinished | ,'failedChildren':1 | failed failed",
                "RunStarted | \"\" | running running",
                "FrameCommitted | \"\" | running running"
            })
    void reports_the_run_itself_where_no_task_shows_how_it_stands(String last, String fields, String state) {
        List<Fact> facts = read(
                logged("r", 1, "RunStarted", ""), logged("r", 2, "NodeFinished", BUILD), logged("r", 3, last, fields));

        assertThat(states(facts)).containsExactly("build succeeded finished", "run:r " + state);
    }

    @Test
    void lets_the_latest_run_speak_last_whatever_the_order_of_the_inputs() {
        assertThat(states(read(run("late", 10, "Failed"), run("early", 1, "Finished"))))
                .containsExactly("build succeeded finished", "build failed failed");
    }

    @Test
    void keeps_the_failure_of_a_run_that_another_overlaps() {
        assertThat(states(read(run("one", 1, "Failed"), run("two", 2, "Finished"))))
                .containsExactly("build failed failed", "run:one failed failed", "build succeeded finished");
    }

    @Test
    void counts_once_what_is_given_twice_or_in_both_encodings() {
        Input log = input(run("r", 0, "Finished"));
        Input export = input(
                exported(0, "RunStarted", ""), exported(1, "NodeFinished", BUILD), exported(2, "RunFinished", ""));

        assertThat(smithers.read(List.of(log, log))).isEqualTo(smithers.read(log));
        assertThat(smithers.read(List.of(export, log, export))).isEqualTo(smithers.read(export));
    }

    @Test
    void adds_what_the_log_has_gained_since_an_export() {
        Input export = input(
                exported(0, "RunStarted", ""), exported(4, "NodeFinished", BUILD), exported(6, "RunFinished", ""));
        Input log = input(logged("r", 7, "RunStarted", ""), logged("r", 8, "NodeStarted", BUILD));

        assertThat(states(smithers.read(List.of(log, export)))).containsExactly("build running in-progress");
    }

    @Test
    void refuses_an_export_cut_at_the_default_limit() {
        assertThat(states(read(pending(999)))).containsExactly("build pending pending");
        assertThatThrownBy(() -> read(pending(1000)))
                .hasMessageContainingAll("log:1000", "stops at 1000 events", "--limit");
    }

    @Test
    void refuses_a_finished_run_that_lacks_its_start_or_its_tasks() {
        assertThatThrownBy(() -> read(exported(4, "NodeFinished", BUILD), exported(5, "RunFinished", "")))
                .hasMessageContaining("no `RunStarted`");
        assertThatThrownBy(() -> read(exported(0, "RunStarted", ""), exported(5, "RunFinished", "")))
                .hasMessageContaining("no event of a task");
    }

    @Test
    void refuses_damaged_and_foreign_input() {
        assertThatThrownBy(() -> read("")).isInstanceOf(InputException.class).hasMessageContaining("it is empty");
        assertThatThrownBy(() -> read(run("r", 0, "Finished"), "{'type':'RunSta"))
                .hasMessageContaining("log:4: not valid JSON");
        assertThatThrownBy(() -> read("{'type':'suite_run'}")).hasMessageContaining("no Smithers event");
        assertThatThrownBy(() -> read(logged("r", 1, "NodeFailed", ""))).hasMessageContaining("`nodeId` is missing");
        assertThatThrownBy(() -> read(exported(4, "NodeFailed", BUILD), exported(4, "NodeFinished", BUILD)))
                .hasMessageContaining("differs from that at log:1");
    }

    @Test
    void finds_the_compressed_log_in_the_folder_of_a_run(@TempDir Path folder) {
        write(folder, "logs/stream.ndjson.gz", run("r", 0, "Finished"));

        assertThat(smithers.recognises(Input.of(folder))).isTrue();
        assertThat(states(smithers.read(Input.of(folder)))).containsExactly("build succeeded finished");
    }

    private List<Fact> read(String... lines) {
        return smithers.read(input(lines));
    }

    private static String[] pending(int events) {
        return IntStream.range(0, events)
                .mapToObj(seq -> exported(seq, "NodePending", BUILD))
                .toArray(String[]::new);
    }

    private static String run(String run, int start, String end) {
        return String.join(
                "\n",
                logged(run, start, "RunStarted", ""),
                logged(run, start + 1, "Node" + end, BUILD),
                logged(run, start + 2, "Run" + end, ""));
    }

    private static String logged(String run, int time, String type, String fields) {
        return "{'type':'" + type + "','runId':'" + run + "','timestampMs':" + time + fields + "}";
    }

    private static String exported(int seq, String type, String fields) {
        return logged("r", seq, type, ",'seq':" + seq + ",'payload':" + logged("r", seq, type, fields));
    }
}
