package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.Fact;
import java.util.List;

/** Tells what edits did in short lines, such as {@code skipped test_a:3}. */
final class Edits {
    private Edits() {}

    static List<String> of(String path, String before, String after) {
        return of(Edit.of(path, before, after));
    }

    static List<String> of(Edit... edits) {
        return in(ChangeSet.of(List.of(edits), Languages.builtIn()));
    }

    static List<String> in(ChangeSet change) {
        return change.facts().stream()
                .map(Fact::toMap)
                .filter(fact -> fact.containsKey("action"))
                .map(fact -> fact.get("action") + " " + fact.getOrDefault("test", "") + ":" + fact.get("line"))
                .toList();
    }
}
