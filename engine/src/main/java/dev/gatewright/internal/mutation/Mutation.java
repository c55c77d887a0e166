package dev.gatewright.internal.mutation;

import dev.gatewright.Mutants;
import dev.gatewright.Mutants.Fate;
import dev.gatewright.errors.JudgmentException;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseResult;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Models;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the mistakes in a pack's rules that its cases would not notice. */
public final class Mutation {

    /** Far more than any sound rules need: a mutant that fires so many times more than the original is looping. */
    private static final int MAX_EXTRA_FIRINGS = 2_000;

    private final CaseRun baseline;
    private final List<RuleText> rules;
    private final List<Mutant> mutants = new ArrayList<>();

    /** The mutants of some gates. Every case of the baseline must have passed. */
    public Mutation(CaseRun baseline, List<String> gates, Set<Mutants.Kind> kinds) {
        this.baseline = baseline;
        this.rules = RuleText.of(baseline.pack());
        for (RuleText text : rules) {
            if (gates.contains(text.rule().gate())
                    && !Compatibility.isFile(text.rule().file())) {
                mutants.add(Mutant.dropping(text.rule()));
                mutants.addAll(Mutator.mutantsOf(text));
            }
        }
        mutants.removeIf(mutant -> !kinds.contains(mutant.kind()));
    }

    public List<Mutant> mutants() {
        return List.copyOf(mutants);
    }

    /** Each mutant's fate, in the order of the files. {@code tried} is called after each that runs. */
    public Map<Mutant, Fate> run(Runnable tried) {
        Map<Mutant, Fate> fates = new LinkedHashMap<>();
        mutants.forEach(mutant -> fates.put(mutant, Fate.INVALID));
        Models whole = Models.load(baseline.pack());
        Network forwards = new Network(whole);
        Network reversed = new Network(whole.reversed());
        List<Mutant> edited = new ArrayList<>();
        for (Mutant mutant : mutants) {
            if (mutant.kind() == Mutants.Kind.RULE) {
                Predicate<RuleSpec> fires = rule -> !rule.equals(mutant.rule());
                boolean killed = fails(mutant, forwards, fires) || fails(mutant, reversed, fires);
                fates.put(mutant, killed ? Fate.KILLED : Fate.SURVIVED);
                tried.run();
            } else {
                edited.add(mutant);
            }
        }
        MutantPack.compile(baseline.pack(), rules, edited, (mutant, models) -> {
            boolean killed = fails(mutant, new Network(models), rule -> true)
                    || fails(mutant, new Network(models.reversed()), rule -> true);
            fates.put(mutant, killed ? Fate.KILLED : Fate.SURVIVED);
            tried.run();
        });
        return fates;
    }

    /** Tries the cases that the mutant's gate takes part in, first those that fire its rule. */
    private boolean fails(Mutant mutant, Network network, Predicate<RuleSpec> fires) {
        String gate = mutant.rule().gate();
        return baseline.results().stream()
                .filter(result -> result.tested().gate().isEmpty()
                        || result.tested().gate().equals(gate)
                        || result.fired().stream().anyMatch(rule -> rule.gate().equals(gate)))
                .sorted(Comparator.comparing(result -> !result.fired().contains(mutant.rule())))
                .anyMatch(result -> fails(result, network, fires));
    }

    private static boolean fails(CaseResult original, Network network, Predicate<RuleSpec> fires) {
        Case tested = original.tested();
        Observer switchboard = new Observer() {
            private int firingsLeft = original.fired().size() + MAX_EXTRA_FIRINGS;

            @Override
            public boolean firing(RuleSpec rule, List<Object> matched) {
                if (--firingsLeft < 0) {
                    throw new IllegalStateException("it loops");
                }
                return fires.test(rule);
            }
        };
        try {
            return !tested.expected()
                    .differences(tested.judge(network, switchboard))
                    .isEmpty();
        } catch (JudgmentException threwOrLooped) {
            return true;
        }
    }
}
