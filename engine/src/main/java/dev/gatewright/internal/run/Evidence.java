package dev.gatewright.internal.run;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.LimitSpec;
import dev.gatewright.text.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The facts of one unit of work, numbered.
 *
 * @param all by {@code seq}, from 1
 * @param standing those that no later state replaced
 * @param types the names of their types, sorted
 */
record Evidence(List<Fact> all, List<Fact> standing, Set<String> types) {
    static Evidence of(List<? extends Fact> given, InputTypes inputs, List<LimitSpec> limits) {
        if (given.isEmpty()) {
            throw new InputException("", "there are no facts to judge", "record some evidence first");
        }
        Limits.FACTS.check(given.size(), "");
        limits.forEach(limit -> limit.check(given));
        List<Fact> all = new ArrayList<>(given.size());
        for (Fact fact : given) {
            Fact known = fact instanceof CustomFact custom ? inputs.adopt(custom) : fact;
            all.add(known.withSeq(all.size() + 1));
        }
        Set<Object> laterStates = new HashSet<>();
        List<Fact> standing = new ArrayList<>(all.size());
        for (int index = all.size() - 1; index >= 0; index--) {
            Fact fact = all.get(index);
            Optional<Object> state = fact.type().stateOf(fact);
            if (state.isEmpty() || laterStates.add(state.get())) {
                standing.add(fact);
            }
        }
        Collections.reverse(standing);
        Set<String> types = new TreeSet<>();
        standing.forEach(fact -> types.add(fact.type().name()));
        return new Evidence(all, standing, types);
    }

    Fact at(long seq) {
        if (seq < 1 || seq > all.size()) {
            throw new IllegalArgumentException("it cites " + seq + ", which is no fact's seq");
        }
        return all.get((int) seq - 1);
    }
}
