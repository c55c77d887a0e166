package dev.gatewright.gates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Decision;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** What holds for every journal. */
class GatePropertiesTest {
    private static final String SEED = "20261225";
    private static final Gates GATES = Gates.builtIn();
    private static final Judge REVERSED = new Judge(
            Network.reversed(BuiltInPack.load()), new Setup().load().settings(), Set.of(), Judge.DEFAULT_DEADLINE);

    @Property(seed = SEED, tries = 300)
    void reading_the_same_events_twice_changes_nothing(@ForAll("events") List<Fact> events) {
        assertThat(said(GATES.judge(plus(events, events)))).isEqualTo(said(GATES.judge(events)));
    }

    @Property(seed = SEED, tries = 300)
    void the_order_of_a_runs_events_in_the_input_changes_nothing(
            @ForAll("events") List<Fact> events, @ForAll long seed) {
        List<Fact> shuffled = new ArrayList<>(events);
        Collections.shuffle(shuffled, new Random(seed));
        assertThat(said(GATES.judge(shuffled))).containsExactlyInAnyOrderElementsOf(said(GATES.judge(events)));
    }

    @Property(seed = SEED, tries = 300)
    void a_narrower_pass_never_clears_a_failure(
            @ForAll("runs") List<Fact> before, @ForAll("scopes") List<String> scope) {
        List<Fact> facts = plus(before, List.of(run(1, scope), run(0, plus(scope, List.of("narrower")))));
        assertThat(GATES.judge(facts).findings()).anySatisfy(finding -> {
            assertThat(finding.code()).isEqualTo("rerun-too-narrow");
            assertThat(finding.evidence().get(0).seq()).isEqualTo(before.size() + 1);
        });
    }

    @Property(seed = SEED, tries = 300)
    void an_unfiltered_pass_shadows_every_failure_of_its_suite(@ForAll("runs") List<Fact> before) {
        assertThat(GATES.judge(plus(before, List.of(run(0, List.of()))), "unit").findings())
                .noneMatch(finding -> finding.gate().equals("shadowing"));
    }

    @Property(seed = SEED, tries = 300)
    void the_order_of_the_rules_changes_no_byte(@ForAll("mixed") List<Fact> facts) {
        assertThat(REVERSED.judge(facts, null).toJson())
                .isEqualTo(GATES.judge(facts).toJson());
    }

    @Property(seed = SEED, tries = 300)
    void every_finding_cites_facts_but_no_claim_and_leaves_no_blank_unfilled(@ForAll("mixed") List<Fact> facts) {
        for (Finding finding :
                GATES.judge(plus(facts, List.of(run(1, List.of())))).findings()) {
            assertThat(finding.evidence())
                    .isNotEmpty()
                    .noneMatch(fact -> fact.type().name().equals("completion_claim"));
            assertThat(finding.message() + finding.remedy()).doesNotContain("{", "null");
        }
    }

    @Property(seed = SEED, tries = 300)
    void waiving_every_finding_allows(@ForAll("mixed") List<Fact> facts) {
        List<Fact> checked = plus(facts, List.of(run(1, List.of())));
        List<Fact> waivers = GATES.judge(checked).findings().stream()
                .<Fact>map(finding -> Waiver.builder()
                        .code(finding.code())
                        .subject(finding.subject())
                        .by("lead")
                        .reason("seen")
                        .build())
                .toList();
        assertThat(GATES.judge(plus(checked, waivers)).decision()).isEqualTo(Decision.ALLOW);
    }

    @Property(seed = SEED, tries = 3, shrinking = ShrinkingMode.OFF)
    void threads_that_share_the_gates_get_the_verdicts_that_each_would_alone(
            @ForAll("batches") List<List<Fact>> journals) throws Exception {
        Callable<List<String>> judgeAll = () ->
                journals.stream().map(facts -> GATES.judge(facts).toJson()).toList();
        List<String> alone = judgeAll.call();
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<List<String>> together : threads.invokeAll(Collections.nCopies(8, judgeAll))) {
                assertThat(together.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Provide
    Arbitrary<List<Fact>> events() {
        return Journals.workflowRuns();
    }

    @Provide
    Arbitrary<List<Fact>> runs() {
        return Journals.suiteRuns().list().ofMaxSize(15);
    }

    @Provide
    Arbitrary<List<String>> scopes() {
        return Journals.scopes();
    }

    @Provide
    Arbitrary<List<Fact>> mixed() {
        return Journals.mixed();
    }

    @Provide
    Arbitrary<List<List<Fact>>> batches() {
        return Journals.mixed().list().ofSize(100);
    }

    private static Fact run(long exitCode, List<String> scope) {
        return SuiteRun.builder().suite("unit").exitCode(exitCode).scope(scope).build();
    }

    /** The findings without the positions that they cite. */
    private static List<String> said(Verdict verdict) {
        return verdict.findings().stream()
                .map(finding -> finding.code() + finding.subject() + finding.data())
                .toList();
    }

    private static <T> List<T> plus(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
