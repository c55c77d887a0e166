package dev.gatewright.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Leaving out the rules that cannot fire changes nothing, and nor does firing the rest layer by layer. */
class PartsTest {
    private final Pack pack = BuiltInPack.load();

    @Test
    void every_case_fires_the_same_rules_and_gets_the_same_bytes_as_with_every_rule() {
        Network whole = new Network(pack);
        Network parts = Network.inParts(pack);
        Network layers = Network.inLayers(pack);
        List<Case> cases = CaseFile.read(pack);
        assertThat(cases).isNotEmpty();
        for (Case tested : cases) {
            assertThat(outcome(tested, whole))
                    .as(tested.place())
                    .isEqualTo(outcome(tested, parts))
                    .isEqualTo(outcome(tested, layers));
        }
    }

    @Test
    void test_runs_alone_load_no_rule_about_workflows() {
        assertThat(new Reach(pack.manifest())
                        .from(Set.of("SuiteRun")).stream()
                                .mapToObj(index ->
                                        pack.manifest().rules().get(index).gate()))
                .contains("shadowing")
                .doesNotContain("canceled-nodes");
    }

    private static List<String> outcome(Case tested, Network network) {
        List<String> outcome = new ArrayList<>();
        Observer firings = new Observer() {
            @Override
            public boolean firing(RuleSpec rule, List<Object> matched) {
                return outcome.add(rule.place());
            }
        };
        outcome.add(tested.judge(network, firings).toJson());
        outcome.sort(null);
        return outcome;
    }
}
