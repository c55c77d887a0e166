package dev.gatewright.audit.listing;

import dev.gatewright.Gates;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.Listing;
import dev.gatewright.audit.internal.changes.Change;
import dev.gatewright.audit.internal.changes.Changes;
import dev.gatewright.audit.internal.changes.Part.Kind;
import dev.gatewright.audit.internal.changes.PartKey;
import dev.gatewright.errors.RulesException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where a listing's files depart from the built-in ones: what is the project's own, and what it has changed or removed. */
final class Departures {
    static final String OWN = "own";
    static final String CHANGED = "changed";

    private static final int MAX_NOTES = 8;

    /** {@code why} is empty where the word says all. */
    record Mark(String word, String why) {}

    private final Map<String, String> gates = new HashMap<>();
    private final Map<PartKey, Mark> rules = new HashMap<>();
    private final Map<String, List<String>> notes = new HashMap<>();
    private final Set<String> editedFiles = new HashSet<>();
    private final List<String> missingGates = new ArrayList<>();

    Departures(Listing listing) {
        builtInBeside(listing).ifPresent(builtIn -> {
            List<String> shown = listing.gates().stream().map(ListedGate::id).toList();
            builtIn.pack().gates().stream()
                    .filter(gate -> !listing.pack().gates().contains(gate))
                    .forEach(missingGates::add);
            for (Change change : Changes.between(builtIn, listing)) {
                String gate = change.key().gate();
                change.users().forEach(rule -> markUser(rule, change));
                // A sentence that no rule needs any more is no news.
                if (shown.contains(gate) || (gate.isEmpty() && !change.isRemoved())) {
                    add(change);
                }
            }
            gates.keySet().retainAll(shown);
        });
    }

    /** Empty if the files are the built-in ones, or if there are none of those to compare with. */
    private static Optional<Listing> builtInBeside(Listing listing) {
        try {
            Gates.Builder builtIn = Gates.builder();
            if (Collections.disjoint(builtIn.pack().gates(), listing.pack().gates())) {
                Gates.Builder stop = Gates.builder().shipped("stop");
                builtIn =
                        Collections.disjoint(stop.pack().gates(), listing.pack().gates()) ? builtIn : stop;
            }
            if (builtIn.pack().digest().equals(listing.pack().digest())) {
                return Optional.empty();
            }
            try (Gates loaded = builtIn.build()) {
                return Optional.of(loaded.listing());
            }
        } catch (RulesException notOnTheClassPath) {
            return Optional.empty();
        }
    }

    /** Empty for a gate that is as it was built in. */
    String of(ListedGate gate) {
        return gates.getOrDefault(gate.id(), "");
    }

    /** Empty for a rule that is as it was built in. */
    Optional<Mark> of(ListedRule rule) {
        return Optional.ofNullable(rules.get(new PartKey(rule.gate(), Kind.RULE, rule.name())));
    }

    /** In words, what a gate has lost or has differently, beside the rules that are marked. The whole pack's id is empty. */
    List<String> notesOn(String gate) {
        List<String> all = notes.getOrDefault(gate, List.of());
        if (all.size() <= MAX_NOTES) {
            return all;
        }
        String more = "differs in " + (all.size() - MAX_NOTES) + " more ways, which rules diff shows";
        return Stream.concat(all.stream().limit(MAX_NOTES), Stream.of(more)).toList();
    }

    /** Whether a function, declaration or sentence in this file is not as it was built in. */
    boolean isEdited(String path) {
        return editedFiles.contains(path);
    }

    /** What the project does to the built-in gates, such as "adds coverage; changes shadowing". Empty if nothing. */
    String summary() {
        List<String> parts = new ArrayList<>();
        for (String word : List.of(OWN, CHANGED)) {
            List<String> ids = gates.keySet().stream()
                    .filter(id -> word.equals(gates.get(id)))
                    .sorted()
                    .toList();
            if (!ids.isEmpty()) {
                parts.add((word.equals(OWN) ? "adds " : "changes ") + String.join(", ", ids));
            }
        }
        if (!missingGates.isEmpty()) {
            parts.add("leaves out " + String.join(", ", missingGates));
        }
        parts.addAll(notesOn(""));
        return String.join("; ", parts);
    }

    private void add(Change change) {
        PartKey key = change.key();
        if (!change.isWritten() && key.kind() != Kind.ORDER) {
            return;
        }
        // A gate comes before its parts.
        gates.putIfAbsent(key.gate(), key.kind() == Kind.GATE && change.isAdded() ? OWN : CHANGED);
        if (key.kind() == Kind.ORDER) {
            rules.putIfAbsent(
                    new PartKey(key.gate(), Kind.RULE, key.name()),
                    new Mark(CHANGED, "it has another place among its rules"));
        } else if (key.kind() == Kind.RULE && !change.isRemoved()) {
            String why = change.formerName().isEmpty() ? "" : "in place of \"" + change.formerName() + '"';
            rules.put(key, new Mark(change.isAdded() ? OWN : CHANGED, why));
        } else if (CHANGED.equals(gates.get(key.gate()))) {
            note(change);
        }
    }

    private void note(Change change) {
        PartKey key = change.key();
        String verb = change.isAdded() ? "adds " : change.isRemoved() ? "removes " : "changes ";
        notes.computeIfAbsent(key.gate(), first -> new ArrayList<>())
                .addAll(key.kind() == Kind.GATE ? notesOnYaml(change) : List.of(verb + named(key)));
        if (!change.isRemoved()) {
            editedFiles.add(change.part().place().replaceFirst(":\\d+$", ""));
        }
    }

    /** A line of an extension's gate.yaml starts with its name and a slash. */
    private static List<String> notesOnYaml(Change gate) {
        List<String> before = Change.linesOf(gate.before());
        List<String> after = Change.linesOf(gate.after());
        return Stream.concat(before.stream(), after.stream())
                .filter(line -> before.contains(line) != after.contains(line))
                .map(line -> line.substring(0, line.indexOf(':')))
                .map(key -> key.contains("/")
                        ? "has the extension " + key.substring(0, key.indexOf('/'))
                        : "changes " + key + " in gate.yaml")
                .distinct()
                .toList();
    }

    private void markUser(PartKey rule, Change used) {
        gates.putIfAbsent(rule.gate(), CHANGED);
        rules.putIfAbsent(rule, new Mark(CHANGED, "through " + named(used.key())));
    }

    private static String named(PartKey key) {
        boolean hasSpaces = key.name().contains(" ");
        return "the " + key.kind().id() + " " + (hasSpaces ? '"' + key.name() + '"' : key.name());
    }
}
