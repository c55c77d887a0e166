package dev.gatewright.internal.cases;

import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import dev.gatewright.internal.run.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * Some facts, and the verdict that they must get.
 *
 * @param gate the gate in whose folder it lies; empty for a case of the whole pack
 * @param settings all that are in force for it, so that no flag or config file changes what it means
 */
public record Case(String gate, String name, String place, Settings settings, List<Fact> facts, Expectation expected) {
    private static final Duration DEADLINE = Duration.ofSeconds(20);

    /** Fails with a {@code JudgmentException} if a rule throws or loops. */
    public Verdict judge(Network network, Observer observer) {
        return new Judge(network, settings, Set.of(), DEADLINE).judge(facts, null, observer);
    }
}
