package dev.gatewright.audit.internal.changes;

import static java.util.stream.Collectors.toSet;

import dev.gatewright.Listing;
import dev.gatewright.audit.internal.changes.Part.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds what differs between two listings. Where their files differ at all, it finds something. */
public final class Changes {
    private static final Comparator<Change> ORDER = Comparator.comparing(
                    (Change change) -> change.key().gate().isEmpty())
            .thenComparing(change -> change.key().gate())
            .thenComparing(change -> change.key().kind());

    private final Parts before;
    private final Parts after;
    private final Map<PartKey, String> replacedNames = new HashMap<>();

    private Changes(Listing before, Listing after) {
        this.before = new Parts(before);
        this.after = new Parts(after);
        Set<PartKey> kept = new HashSet<>(this.before.byKey().keySet());
        kept.retainAll(this.after.byKey().keySet());
        this.before.addOrderAmong(kept);
        this.after.addOrderAmong(kept);
        this.after.rules().forEach(rule -> rule.replaces().ifPresent(old -> replacedNames.put(Parts.keyOf(rule), old)));
    }

    /** Gate by gate, and then those of the whole pack. */
    public static List<Change> between(Listing before, Listing after) {
        Changes both = new Changes(before, after);
        List<Change> changes = both.ofParts();
        changes.addAll(both.ofFilesBeyond(changes));
        changes.sort(ORDER);
        return changes;
    }

    private List<Change> ofParts() {
        Map<PartKey, Part> gone = new LinkedHashMap<>(before.byKey());
        gone.keySet().removeAll(after.byKey().keySet());
        List<Change> changes = new ArrayList<>();
        for (Part now : after.byKey().values()) {
            Part was = before.byKey().get(now.key());
            if (was == null) {
                Optional<Part> former = formerSelf(now, gone);
                former.ifPresent(part -> gone.remove(part.key()));
                changes.add(new Change(former.orElse(null), now));
            } else if (!was.lines().equals(now.lines()) || !Objects.equals(was.value(), now.value())) {
                changes.add(new Change(was, now, usersOf(now)));
            }
        }
        gone.values().forEach(part -> changes.add(new Change(part, null)));
        return changes;
    }

    /** The rule that a new one replaces, or that differs from it in name alone. */
    private Optional<Part> formerSelf(Part now, Map<PartKey, Part> gone) {
        return gone.values().stream()
                .filter(was -> now.key().kind() == Kind.RULE && was.key().kind() == Kind.RULE)
                .filter(was -> was.key().gate().equals(now.key().gate()))
                .filter(was -> was.key().name().equals(replacedNames.get(now.key()))
                        || was.text()
                                .replace(was.key().name(), now.key().name())
                                .equals(now.text()))
                .findFirst();
    }

    private List<PartKey> usersOf(Part changed) {
        List<Part> reached = new ArrayList<>(List.of(changed));
        for (int index = 0; index < reached.size(); index++) {
            Part used = reached.get(index);
            after.byKey().values().stream()
                    .filter(user -> Definitions.uses(user, used) && !reached.contains(user))
                    .forEachOrdered(reached::add);
        }
        return reached.stream()
                .skip(1)
                .map(Part::key)
                .filter(key -> key.kind() == Kind.RULE)
                .toList();
    }

    private List<Change> ofFilesBeyond(List<Change> found) {
        Set<String> accountedFor = found.stream()
                .filter(change -> change.isWritten() || change.key().kind() == Kind.ORDER)
                .map(change -> change.key().gate())
                .collect(toSet());
        Set<String> paths = new TreeSet<>(before.files().keySet());
        paths.addAll(after.files().keySet());
        return paths.stream()
                .filter(path -> !accountedFor.contains(Parts.gateOf(path)))
                .filter(path ->
                        !Objects.equals(before.files().get(path), after.files().get(path)))
                .map(path -> new Change(fileIn(before, path), fileIn(after, path)))
                .toList();
    }

    private static Part fileIn(Parts pack, String path) {
        List<String> lines = pack.files().getOrDefault(path, "").lines().toList();
        return new Part(new PartKey(Parts.gateOf(path), Kind.FILE, path), null, lines, "");
    }
}
