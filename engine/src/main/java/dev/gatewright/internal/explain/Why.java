package dev.gatewright.internal.explain;

import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.explain.Row.Role;
import dev.gatewright.internal.explain.Trace.Fired;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Setting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One tree from a firing down to the input lines. It shows each object once, and stays short for any journal. */
final class Why {
    private static final int MAX_GATHERED = 3;
    private static final int MAX_CONCLUSIONS = 24;
    private static final int MAX_FOLLOWED_UNSEEN = 100;

    private final Display display;
    private final Candidates candidates;
    private final Trace trace;
    private final int deepest;
    private final IdentityHashMap<Object, Set<String>> shown = new IdentityHashMap<>();
    private int conclusions;

    /** Below {@code deepest} conclusions in a chain, only the facts at its end are shown. */
    Why(Display display, Candidates candidates, int deepest) {
        this.display = display;
        this.candidates = candidates;
        this.trace = display.trace();
        this.deepest = deepest;
    }

    static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    Reason fired(Fired fired) {
        return display.rule(Kind.FIRED, fired.rule(), grounds(fired, 0));
    }

    /** A fact, or a conclusion with how it was reached. */
    Reason object(Object object, RuleSpec reader, int depth) {
        Reason reason = display.object(object, reader);
        Fired maker = trace.makerOf(object).orElse(null);
        if (maker == null) {
            return reason;
        }
        List<Reason> because = new ArrayList<>(List.of(display.rule(Kind.FIRED, maker.rule(), List.of())));
        boolean room = depth < deepest && conclusions++ < MAX_CONCLUSIONS;
        because.addAll(room ? grounds(maker, depth + 1) : factsBeneath(maker));
        return reason.because(because);
    }

    /** The firing's match once more, now with what its accumulates and groups looked at. */
    Optional<Row> replay(Fired fired) {
        List<@Nullable Object> matched = flattened(fired);
        Set<Object> objects = identitySet();
        objects.addAll(fired.matched());
        return new Search(candidates, fired.moment())
                .first(
                        display.clauses().of(fired.rule()),
                        Row.EMPTY,
                        row -> row.since(Row.EMPTY).stream().allMatch(part -> switch (part.role()) {
                            case MATCHED -> part.value() instanceof Setting || objects.contains(part.value());
                            case GROUPED -> matched.contains(part.value());
                            case BOUND, GATHERED -> true;
                        }));
    }

    private List<Reason> grounds(Fired fired, int depth) {
        // All are claimed before any is followed, so that each stands as high in the tree as it can.
        List<Supplier<Reason>> grounds = new ArrayList<>();
        Set<Object> here = identitySet();
        Set<String> repeated = new LinkedHashSet<>();
        for (Row part : parts(fired)) {
            List<Object> telling = telling(part);
            for (Object object : telling) {
                if (isNew(object, fired.rule())) {
                    here.add(object);
                    grounds.add(() -> object(object, fired.rule(), depth));
                } else if (!here.contains(object)) {
                    repeated.add(display.name(object));
                }
            }
            int others = part.sources().size() - telling.size();
            if (others > 0) {
                grounds.add(() -> Reason.note("and " + others + " more like " + display.name(telling.get(0))));
            }
        }
        if (!repeated.isEmpty()) {
            grounds.add(() -> Reason.note("shown elsewhere: " + String.join(", ", repeated)));
        }
        return grounds.stream().map(Supplier::get).toList();
    }

    /** A fact is new again to a rule that reads other fields of it. */
    private boolean isNew(Object object, RuleSpec reader) {
        return shown.computeIfAbsent(object, unseen -> new HashSet<>())
                .add(display.object(object, reader).text());
    }

    private List<Row> parts(Fired fired) {
        Row row = replay(fired).orElseGet(() -> {
            Row plain = Row.EMPTY;
            for (Object object : fired.matched()) {
                plain = trace.knows(object) ? plain.with(Role.MATCHED, "", object, List.of(object)) : plain;
            }
            return plain;
        });
        return row.since(Row.EMPTY).stream()
                .filter(part -> part.role() != Role.BOUND)
                .toList();
    }

    /** Of many that were gathered, the first stands for all. */
    private static List<Object> telling(Row part) {
        return part.sources().size() <= MAX_GATHERED
                ? part.sources()
                : part.sources().subList(0, 1);
    }

    private List<Reason> factsBeneath(Fired start) {
        List<Reason> facts = new ArrayList<>();
        Set<Object> seen = identitySet();
        Deque<Fired> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty() && facts.size() < MAX_GATHERED && seen.size() < MAX_FOLLOWED_UNSEEN) {
            Fired fired = pending.poll();
            for (Row part : parts(fired)) {
                for (Object object : telling(part)) {
                    if (seen.add(object)) {
                        trace.makerOf(object).ifPresent(pending::add);
                        trace.factOf(object)
                                .ifPresent(fact -> facts.add(
                                        display.object(object, fired.rule()).after("in the end, ")));
                    }
                }
            }
        }
        return facts;
    }

    /** Drools gives the results of a groupby, and of several functions, as one array. */
    private static List<@Nullable Object> flattened(Fired fired) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Object object : fired.matched()) {
            values.addAll(object instanceof Object[] results ? Arrays.asList(results) : Collections.singleton(object));
        }
        return values;
    }
}
