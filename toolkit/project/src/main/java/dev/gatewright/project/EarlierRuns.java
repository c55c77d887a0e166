package dev.gatewright.project;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The runs in a journal, for a new one to be compared with. It is read without the rules, whose own types it may hold. */
final class EarlierRuns {
    private static final Set<String> TYPES = Set.of("suite_run", "build_cycle", "containment");

    private EarlierRuns() {}

    /** None if they cannot be read. The new run is recorded all the same, and a failure is at worst left standing. */
    static List<Fact> in(Path journal, Caller caller) {
        if (Files.notExists(journal)) {
            return List.of();
        }
        try {
            return Journal.at(journal)
                    .readOnly(FactType.builtIn().stream()
                            .filter(type -> TYPES.contains(type.name()))
                            .toList());
        } catch (InputException damaged) {
            caller.warn(journal + " cannot be read, so this run is not compared with the earlier ones");
            return List.of();
        }
    }
}
