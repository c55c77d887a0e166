package dev.gatewright.project;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A journal of work in progress: what it has recorded, and what the workspace shows now. */
final class LiveJournal {
    private LiveJournal() {}

    /** Its facts, and then one for each run that is under way. */
    static List<Fact> recorded(Path journal, List<FactType> factTypes, Caller caller) {
        List<Fact> underWay = PendingRun.settle(journal, caller);
        if (Files.notExists(journal) && underWay.isEmpty()) {
            throw new InputException(
                    journal.toString(),
                    "there is no journal",
                    "run the tests with `gatewright run -- COMMAND`, or name the files to read");
        }
        List<Fact> facts =
                new ArrayList<>(Files.exists(journal) ? Journal.at(journal).read(factTypes) : List.of());
        facts.addAll(underWay);
        return facts;
    }

    /** What was observed, less what is known. To repeat that would be new evidence, which no waiver could ever cover. */
    static List<Fact> news(List<Fact> observed, List<Fact> known) {
        Set<FactType> types = observed.stream().map(Fact::type).collect(Collectors.toSet());
        Map<Object, Fact> latest = new HashMap<>();
        known.stream().filter(fact -> types.contains(fact.type())).forEach(fact -> latest.put(keyOf(fact), fact));
        return observed.stream()
                .filter(fact -> !fact.equals(latest.get(keyOf(fact))))
                .toList();
    }

    private static Object keyOf(Fact fact) {
        return fact.type().stateOf(fact).orElse(fact);
    }
}
