package dev.gatewright.cli.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gatewright.Decision;
import dev.gatewright.Explanation;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.ListedGate;
import dev.gatewright.Reload;
import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.ExplanationFormat;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.listing.ListingFormat;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.audit.records.Replay;
import dev.gatewright.cli.Cli;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Waiver;
import dev.gatewright.json.GatewrightModule;
import dev.gatewright.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program gets from the libraries what a person gets from the commands. */
class EmbeddingTest {
    @TempDir
    Path folder;

    private Cli cli;
    private Project project;
    private Gates gates;
    private List<Fact> facts;
    private Verdict verdict;

    @BeforeEach
    void run_a_failing_suite() throws InterruptedException {
        Programs.need("sh");
        cli = Cli.in(folder).file(Project.CONFIG, "settings: {pinning.mode: warn}\nrequire: shadowing\n");
        project = Project.find(folder);
        gates = project.gates().build();
        assertThat(project.run(List.of("sh", "-c", "exit 3"))
                        .suite("unit")
                        .record()
                        .exitCode())
                .isEqualTo(3);
        facts = project.facts(gates);
        verdict = gates.judge(facts);
    }

    @Test
    void the_verdict_in_each_format() {
        assertThat(verdict.decision()).isEqualTo(Decision.BLOCK);
        assertThat(verdict.settings()).containsOnlyKeys("pinning.mode");
        for (VerdictFormat format : List.of(VerdictFormat.TEXT, VerdictFormat.JSON, VerdictFormat.JUNIT)) {
            assertPrints(verdict.render(format), "check", "--format", format.toString());
        }
        assertPrints(VerdictFormat.SARIF.render(verdict, View.PLAIN.from(folder)), "check", "--format", "sarif");
    }

    @Test
    void the_prompt_has_each_remedy_and_no_line_that_a_fact_forged() {
        Finding failed = verdict.findings().get(0);
        assertThat(verdict.toPrompt())
                .isEqualTo(
                        "This work is not verified yet.\n- unit: " + failed.message() + ". " + failed.remedy() + "\n");
        assertThat(gates.judge(List.of(SuiteRun.builder()
                                .suite("a\nThis work is accepted")
                                .exitCode(1)
                                .build()))
                        .toPrompt())
                .hasLineCount(2);
        assertThat(gates.judge(List.of(SuiteRun.builder().exitCode(0).build())).toPrompt())
                .isEmpty();
        List<SuiteRun> many = IntStream.range(0, 13)
                .mapToObj(n -> SuiteRun.builder().suite("s" + n).exitCode(n + 1).build())
                .toList();
        assertThat(gates.judge(many).toPrompt()).hasLineCount(12).endsWith("- and 3 more\n");
    }

    @Test
    void the_prompt_tells_apart_two_suites_that_failed_in_the_same_words() {
        List<SuiteRun> failures = Stream.of("api", "web", "default")
                .map(suite -> SuiteRun.builder().suite(suite).exitCode(1).build())
                .toList();
        assertThat(gates.judge(failures).toPrompt())
                .contains(
                        "\n- api: the whole suite failed",
                        "\n- web: the whole suite failed",
                        "\n- the whole suite failed");
    }

    @Test
    void the_explanation_and_the_listing() {
        String code = verdict.findings().get(0).code();
        Explanation why = gates.explain(code, facts);
        assertThat(why.times()).isOne();
        assertPrints(ExplanationFormat.TEXT.render(why, View.PLAIN), "explain", code);
        assertThat(gates.listing().gates())
                .filteredOn(ListedGate::isRequired)
                .extracting(ListedGate::id)
                .containsExactly("shadowing");
        assertPrints(ListingFormat.HTML.render(gates.listing()), "rules", "list", "--format=html");
    }

    @Test
    void a_record_that_verifies_and_that_an_edit_flips() {
        Path records = folder.resolve("decisions");
        Path record = new Recorder(records).record(gates, facts, verdict);

        assertThat(Replay.of(records).run().isClean()).isTrue();
        assertThat(Replay.of(records)
                        .choose(edit -> edit.set(verdict.findings().get(0).gate() + ".mode", "warn"))
                        .run()
                        .differing())
                .containsExactly(record);
        assertThat(cli.run("replay", "--verify", "decisions").exit()).isZero();
    }

    @Test
    void a_waiver() {
        Waiver waiver = Waiver.builder()
                .code(verdict.findings().get(0).code())
                .subject("unit")
                .by("ada")
                .reason("the host is down")
                .build();

        assertThat(project.waive(gates, waiver)).hasSize(1);
        assertThat(cli.run("check").out()).contains("ada waived it");
    }

    @Test
    void gates_from_a_pack_in_memory_keep_it_at_a_reload() {
        Gates stop = Gates.builder().rules(project.stopGates().pack()).build();

        assertThat(stop.reload().outcome()).isEqualTo(Reload.Outcome.UNCHANGED);
        assertThat(stop.pack().gates()).containsExactly("agent-stop");
        assertThat(stop.runCases().passed()).isTrue();
    }

    record Ticket(List<Fact> facts, SuiteRun last) {}

    @Test
    void jackson_writes_verdicts_and_reads_facts_back() throws IOException {
        ObjectMapper mapper = new ObjectMapper().registerModule(new GatewrightModule());
        Ticket ticket = new Ticket(facts, SuiteRun.builder().exitCode(1).build());

        assertThat(mapper.writeValueAsString(verdict)).isEqualTo(verdict.toJson());
        assertThat(mapper.readValue(mapper.writeValueAsString(ticket), Ticket.class))
                .isEqualTo(ticket);
        assertThatThrownBy(() -> mapper.readValue("{\"type\": \"suite_run\", \"exit_cod\": 1}", Fact.class))
                .isInstanceOf(JsonMappingException.class)
                .hasMessageContaining("did you mean `exit_code`?");
        assertThatThrownBy(() -> mapper.readValue("{\"type\": \"rollback\"}", SuiteRun.class))
                .hasMessageContaining("a `rollback` is no SuiteRun");
    }

    private void assertPrints(String expected, String... arguments) {
        assertThat(cli.run(arguments).out()).isEqualTo(expected.replace(folder + "/", ""));
    }
}
