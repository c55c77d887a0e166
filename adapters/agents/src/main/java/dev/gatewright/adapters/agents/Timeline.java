package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunUnderWay;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each run the revision that it saw, by counting the edits to code before it. */
final class Timeline {
    private record Entry(Moment.Run run, int revision) {}

    private final List<Entry> runs = new ArrayList<>();
    /** The latest edit in each checkout. */
    private final Map<String, Integer> revisions = new HashMap<>();

    private int edits;
    private String lastEdit = "";

    Timeline(List<Moment> moments, CodeFiles codeFiles) {
        for (Moment moment : moments) {
            if (moment instanceof Moment.Run run) {
                runs.add(new Entry(run, revisions.getOrDefault(run.checkout(), 0)));
            } else if (moment instanceof Moment.Edit edit && codeFiles.areChangedBy(edit)) {
                revisions.put(edit.checkout(), ++edits);
                lastEdit = edit.path();
            }
        }
    }

    /** A fact for each run, and then which of them contain others. */
    List<Fact> runs() {
        List<Fact> facts = new ArrayList<>(runs.stream().map(this::fact).toList());
        facts.addAll(Selections.of(facts).containments());
        return facts;
    }

    /** The files at the end. */
    Fact workspace(String place) {
        return Workspace.builder()
                .revision("edit-" + edits)
                .meta(lastEdit.isEmpty() ? null : Map.of("last_edit", lastEdit))
                .source(place)
                .build();
    }

    /** Whether a test command's outcome was seen for the files at the end. */
    boolean endsTested() {
        return runs.stream()
                .filter(this::isCurrent)
                .map(entry -> entry.run().fact())
                .anyMatch(fact -> fact instanceof SuiteRun run && run.ran());
    }

    private boolean isCurrent(Entry entry) {
        return !entry.run().stashed()
                && entry.revision() == revisions.getOrDefault(entry.run().checkout(), 0);
    }

    /** A worktree's runs are a suite of their own, so that no pass elsewhere clears their failures. */
    private Fact fact(Entry entry) {
        Fact fact = entry.run().fact();
        if (fact instanceof RunUnderWay) {
            return fact;
        }
        Map<String, Object> json = new LinkedHashMap<>(fact.toMap());
        json.put(
                "revision",
                entry.run().stashed() ? "stashed" : "edit-" + (isCurrent(entry) ? edits : entry.revision()));
        String checkout = entry.run().checkout();
        if (!checkout.isEmpty()) {
            json.put(fact instanceof SuiteRun ? "suite" : "drive", checkout.substring(checkout.lastIndexOf('/') + 1));
        }
        return fact.type().create(json, fact.source());
    }
}
