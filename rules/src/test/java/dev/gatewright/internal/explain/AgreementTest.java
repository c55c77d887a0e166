package dev.gatewright.internal.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Explain walks the conditions itself, so it is held to what Drools did with every built-in rule in every case. */
class AgreementTest {
    @Test
    void every_firing_is_found_again_and_every_other_rule_has_an_unmet_condition() {
        Judge builtIn = new Setup().load();
        Clauses clauses = new Clauses(builtIn.pack());
        List<Case> cases = CaseFile.read(builtIn.pack());
        assertThat(cases).isNotEmpty();
        for (Case tested : cases) {
            Trace trace = new Trace(new Judge(builtIn.network(), tested.settings(), Set.of(), builtIn.deadline()));
            tested.judge(builtIn.network(), trace);
            Display display = new Display(trace, clauses, tested.settings());
            Candidates candidates = new Candidates(trace);
            for (RuleSpec rule : builtIn.pack().manifest().rulesOf(tested.gate())) {
                String what = rule.place() + " in " + tested.place();
                List<Trace.Fired> firings = trace.firingsOf(rule);
                firings.forEach(fired -> assertThat(new Why(display, candidates, 1).replay(fired))
                        .as(what)
                        .isPresent());
                if (firings.isEmpty()) {
                    Search search = new Search(candidates, Integer.MAX_VALUE);
                    WhyNot whyNot =
                            new WhyNot(display, candidates, builtIn.pack().manifest());
                    assertThat(search.first(clauses.of(rule), Row.EMPTY))
                            .as(what)
                            .isEmpty();
                    assertThat(whyNot.rule(rule, new Focus(display, Map.of())))
                            .as(what)
                            .isPresent();
                }
            }
        }
    }
}
