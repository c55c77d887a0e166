package dev.gatewright.internal.explain;

import dev.gatewright.internal.explain.Clause.Check;
import dev.gatewright.internal.explain.Clause.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.drools.model.BetaIndex;
import org.drools.model.Declaration;
import org.drools.model.From;
import org.drools.model.From0;
import org.drools.model.From1;
import org.drools.model.From2;
import org.drools.model.From3;
import org.drools.model.Index;
import org.drools.model.SingleConstraint;
import org.jspecify.annotations.Nullable;

/** The objects that a pattern can match. Joins use the indexes that Drools would, so a long journal stays linear. */
final class Candidates {
    private final Trace trace;
    private final IdentityHashMap<Check, Map<@Nullable Object, List<Object>>> indexes = new IdentityHashMap<>();

    Candidates(Trace trace) {
        this.trace = trace;
    }

    Trace trace() {
        return trace;
    }

    /** False for the result of an accumulate, and for the items after {@code from}. */
    static boolean areInMemory(Match match, Row row) {
        return row.find(match.variable()) == null && fromOf(match) == null;
    }

    List<?> all(Match match, Row row) {
        if (areInMemory(match, row)) {
            return trace.all(match.type());
        }
        Row bound = row.find(match.variable());
        if (bound != null) {
            return Collections.singletonList(bound.value());
        }
        Object provided = Search.attempt(() -> provide(fromOf(match), row));
        List<@Nullable Object> items = new ArrayList<>();
        if (provided instanceof Iterable<?> iterable) {
            iterable.forEach(items::add);
        } else {
            items.addAll(provided instanceof Object[] array ? Arrays.asList(array) : Collections.singleton(provided));
        }
        return items.stream().filter(match.type()::isInstance).toList();
    }

    /** Without those that an index rules out. */
    List<?> likely(Match match, Row row) {
        List<?> fewest = all(match, row);
        for (Check check : areInMemory(match, row) ? match.checks() : List.<Check>of()) {
            SingleConstraint join = check.compiled();
            if (join != null
                    && join.getIndex() instanceof BetaIndex<?, ?, ?> index
                    && index.getConstraintType() == Index.ConstraintType.EQUAL
                    && join.getVariables().length == 2) {
                List<Object> indexed = lookUp(match, check, index, row.valueOf(join.getVariables()[1]));
                fewest = indexed.size() < fewest.size() ? indexed : fewest;
            }
        }
        return fewest;
    }

    @SuppressWarnings("unchecked") // Drools made the extractors for this pattern and this variable.
    private List<Object> lookUp(Match match, Check check, BetaIndex<?, ?, ?> compiled, @Nullable Object other) {
        var index = (BetaIndex<Object, Object, Object>) compiled;
        var byKey = indexes.computeIfAbsent(check, unseen -> {
            Map<@Nullable Object, List<Object>> built = new HashMap<>();
            for (Object object : trace.all(match.type())) {
                Object key =
                        Search.attempt(() -> index.getLeftOperandExtractor().apply(object));
                built.computeIfAbsent(comparable(key), first -> new ArrayList<>())
                        .add(object);
            }
            return built;
        });
        Object wanted = Search.attempt(() -> index.getRightOperandExtractor().apply(other));
        return byKey.getOrDefault(comparable(wanted), List.of());
    }

    /** Rules compare numbers of any two types. */
    private static @Nullable Object comparable(@Nullable Object key) {
        return key instanceof Number number ? (Object) number.doubleValue() : key;
    }

    private static @Nullable From<?> fromOf(Match match) {
        return match.pattern().getPatternVariable() instanceof Declaration<?> declared
                        && declared.getSource() instanceof From<?> from
                ? from
                : null;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Each provider takes its own variables.
    private static @Nullable Object provide(@Nullable From<?> from, Row row) {
        if (from instanceof From0 none) {
            return none.getProvider().apply();
        }
        if (from instanceof From1 one) {
            Object value = row.valueOf(one.getVariable());
            return one.getProvider() == null ? value : one.getProvider().apply(value);
        }
        if (from instanceof From2 two) {
            return two.getProvider().apply(row.valueOf(two.getVariable()), row.valueOf(two.getVariable2()));
        }
        if (from instanceof From3 three) {
            Object first = row.valueOf(three.getVariable());
            return three.getProvider()
                    .apply(first, row.valueOf(three.getVariable2()), row.valueOf(three.getVariable3()));
        }
        return null;
    }
}
