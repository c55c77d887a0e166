package dev.gatewright.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Finding;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static final String GATE = "summary: A gate.\napplies_to: [completion_claim, rollback]\n";
    private static final Pack PACK = pack(
            "format: 2\n" + GATE,
            "declare Seen end\nrule \"seen\" when Rollback() then insert(new Seen()); end\n"
                    + finding("plain", "Rollback()")
                    + finding("concluded", "Seen()")
                    + finding("exists", "exists Rollback()")
                    + finding("grouped", "groupby(Rollback($d : drive); $key : $d; $n : count())")
                    + finding("not", "not Rollback()")
                    + finding("not-concluded", "not Seen()")
                    + finding("either", "(Rollback() or CompletionClaim())")
                    + finding("exists-either", "exists (Rollback() or CompletionClaim())")
                    + finding("counted", "accumulate(Rollback(); $n : count())")
                    + finding("collected", "java.util.List() from collect(Rollback())")
                    + finding("for-all", "forall(Rollback(seq > 0))")
                    + finding("any-fact", "dev.gatewright.facts.Fact()"));
    private static final Fact CLAIM = CompletionClaim.builder().build();
    private static final Fact ROLLBACK = Rollback.builder().drive("a").build();

    @Test
    void a_rule_that_can_hold_without_a_type_is_kept() {
        assertThat(codes(Network.inParts(PACK), CLAIM))
                .isEqualTo(codes(new Network(PACK), CLAIM))
                .containsExactlyInAnyOrder(
                        "not",
                        "not-concluded",
                        "either",
                        "exists-either",
                        "counted",
                        "collected",
                        "for-all",
                        "any-fact");
    }

    @Test
    void a_rule_that_needs_an_absent_type_or_what_follows_from_it_is_left_out() {
        var reached = new Reach(PACK.manifest()).from(Set.of("CompletionClaim"));
        assertThat(PACK.manifest().rules())
                .filteredOn(rule -> !reached.get(rule.index()))
                .extracting(rule -> rule.name())
                .containsExactly("seen", "plain", "concluded", "exists", "grouped");
    }

    @Test
    void one_network_serves_each_mix_of_types_with_its_own_rules() {
        Network parts = Network.inParts(PACK);
        assertThat(codes(parts, CLAIM)).doesNotContain("concluded");
        assertThat(codes(parts, ROLLBACK)).contains("concluded").isEqualTo(codes(new Network(PACK), ROLLBACK));
    }

    @Test
    void a_later_layer_sees_the_facts_and_what_earlier_ones_concluded() {
        assertThat(codes(Network.inLayers(PACK), CLAIM)).isEqualTo(codes(new Network(PACK), CLAIM));
        assertThat(codes(Network.inLayers(PACK), CLAIM, ROLLBACK))
                .contains("concluded", "any-fact")
                .doesNotContain("not-concluded")
                .isEqualTo(codes(new Network(PACK), CLAIM, ROLLBACK));
    }

    @Test
    void rules_that_feed_each_other_stay_in_one_layer() {
        Pack pack = pack(
                "format: 2\n" + GATE,
                """
                declare Odd fact : Rollback n : long end
                declare Even fact : Rollback n : long end
                rule "one" when $fact : Rollback() then insert(new Odd($fact, 1)); end
                rule "even" when $odd : Odd(n < 5) then insert(new Even($odd.fact, $odd.n + 1)); end
                rule "odd" when $even : Even() then insert(new Odd($even.fact, $even.n + 1)); end
                """
                        + finding(
                                "five",
                                "Odd(n == 5, $fact : fact) $held : Rollback() from $fact Rollback(this == $held)"));
        assertThat(codes(Network.inLayers(pack), ROLLBACK)).containsExactly("five");
    }

    @Test
    void only_a_large_input_is_judged_in_layers() {
        Network parts = Network.inParts(PACK);
        assertThat(plan(parts, Parts.FEWEST_FACTS_FOR_LAYERS - 1)).isInstanceOf(Sessions.class);
        assertThat(plan(parts, Parts.FEWEST_FACTS_FOR_LAYERS)).isInstanceOf(Layers.class);
    }

    @Test
    void format_1_may_feed_a_higher_salience_and_insert_one_object_twice() {
        Pack pack = pack(GATE, """
                declare Seen end
                rule "seen" salience 1 when Rollback() then Seen seen = new Seen(); insert(seen); insert(seen); end
                rule "once" @finding("once") @effect("note") @remedy("Nothing.") salience 2
                when accumulate(Seen(); $n : count(); $n == 1) then findings.about("all"); end
                """);
        assertThat(codes(Network.inLayers(pack), ROLLBACK)).containsExactly("once");
    }

    private static Plan plan(Network network, int facts) {
        Evidence evidence = Evidence.of(Collections.nCopies(facts, ROLLBACK), network.inputs(), List.of());
        return network.planFor(evidence);
    }

    static List<String> codes(Network network, Fact... facts) {
        Settings defaults = new Settings(network.pack().manifest(), List.of());
        return new Judge(network, defaults, Set.of(), Judge.DEFAULT_DEADLINE)
                .judge(List.of(facts), null).findings().stream()
                        .map(Finding::code)
                        .toList();
    }

    static String finding(String code, String condition) {
        return """
                rule "%s" @finding("%1$s") @effect("note") @remedy("Nothing.")
                when %s then findings.about("all"); end
                """.formatted(code, condition);
    }

    static Pack pack(String gate, String rules) {
        PackSource source = new PackSource(List.of(
                new PackFile("reach/gate.yaml", "gate.yaml", gate),
                new PackFile("reach/rules.drl", "rules.drl", rules)));
        return PackCompiler.compile(source).load(source);
    }
}
