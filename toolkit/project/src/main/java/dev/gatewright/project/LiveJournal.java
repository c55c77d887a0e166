package dev.gatewright.project;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.File;
import dev.gatewright.facts.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A journal of work in progress: what it has recorded, and what the workspace shows now. */
final class LiveJournal {
    private LiveJournal() {}

    static List<Fact> recorded(Path journal, List<FactType> factTypes, Caller caller) {
        settle(journal, caller);
        if (Files.notExists(journal)) {
            throw new InputException(
                    journal.toString(),
                    "there is no journal",
                    "run the tests with `gatewright run -- COMMAND`, or name the files to read");
        }
        return Journal.at(journal).read(factTypes);
    }

    /**
     * The declared outputs and the revision, where they differ from what is known. To repeat a known state would be new
     * evidence, which no waiver could ever cover.
     */
    static List<Fact> present(WorkingFolder folder, List<Fact> known) {
        List<Fact> observed = new ArrayList<>(folder.observeOutputs(known));
        observed.add(folder.observe());
        Map<String, Fact> latest = new HashMap<>();
        known.stream()
                .filter(fact -> fact instanceof File || fact instanceof Workspace)
                .forEach(fact -> latest.put(keyOf(fact), fact));
        observed.removeIf(fact -> fact.equals(latest.get(keyOf(fact))));
        return observed;
    }

    static void settle(Path journal, Caller caller) {
        if (PendingRun.settle(journal, caller) > 0) {
            caller.warn(journal + ": a run is still under way, and does not count yet; ask again when it ends");
        }
    }

    private static String keyOf(Fact state) {
        return state instanceof File file ? file.path() : "";
    }
}
