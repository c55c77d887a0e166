package dev.gatewright.internal.explain;

import dev.gatewright.internal.explain.Clause.Check;
import dev.gatewright.internal.explain.Clause.Match;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the partial match that came nearest to meeting a list of clauses. */
final class Misses {
    private static final int MAX_COMPARED = 8;
    private static final long MAX_TRIED = 3_000_000;

    /**
     * A row that met the first {@code depth} clauses, and not the next.
     *
     * @param nearest for a pattern, the row with the object that came nearest, if there is any
     */
    record Miss(int depth, Clause clause, Row row, @Nullable Row nearest) {}

    private final Search search;
    private final Focus focus;
    private final List<Clause> clauses;
    private final Predicate<Row> firedBefore;
    private final List<Row> deepestRows = new ArrayList<>();
    private int deepest = -1;

    /** {@code firedBefore} tells the rows that a {@code not} shut out only after they had fired. */
    Misses(Search search, Focus focus, List<Clause> clauses, Predicate<Row> firedBefore) {
        this.search = search;
        this.focus = focus;
        this.clauses = clauses;
        this.firedBefore = firedBefore;
    }

    /** Empty if every partial match went on to the end. */
    Optional<Miss> nearest(Row start) {
        walk(start, 0);
        return deepestRows.stream()
                .map(row -> new Miss(deepest, clauses.get(deepest), row, nearestObject(clauses.get(deepest), row)))
                .max(Comparator.comparingInt(miss -> closeness(miss.clause(), miss.nearest())));
    }

    /** Whether a join was so large that only its latest facts were searched. */
    boolean stoppedEarly() {
        return search.tried() > MAX_TRIED;
    }

    private void walk(Row row, int depth) {
        if (depth == clauses.size()) {
            return;
        }
        List<Row> longer =
                search.extend(clauses.get(depth), row).filter(focus::admits).toList();
        if (longer.isEmpty()
                && depth >= deepest
                && !(clauses.get(depth) instanceof Clause.Not && firedBefore.test(row))) {
            if (depth > deepest) {
                deepest = depth;
                deepestRows.clear();
            }
            if (deepestRows.size() < MAX_COMPARED) {
                deepestRows.add(row);
            }
        }
        for (Row next : longer) {
            walk(next, depth + 1);
            if (stoppedEarly()) {
                return;
            }
        }
    }

    private @Nullable Row nearestObject(Clause clause, Row row) {
        return clause instanceof Match match
                ? search.bindEach(match, row)
                        .filter(focus::admits)
                        .max(Comparator.comparingInt(candidate -> closeness(match, candidate)))
                        .orElse(null)
                : null;
    }

    /** The constraints before the first false one weigh most, since the first ones say which object is meant. */
    private static int closeness(Clause clause, @Nullable Row candidate) {
        if (candidate == null || !(clause instanceof Match match)) {
            return -1;
        }
        int leading = 0;
        int passed = 0;
        boolean unbroken = true;
        for (Check check : match.checks()) {
            boolean passes = check.passes(candidate);
            unbroken &= passes;
            leading += unbroken ? 1 : 0;
            passed += passes ? 1 : 0;
        }
        return leading * (match.checks().size() + 1) + passed;
    }
}
