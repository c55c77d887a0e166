package dev.gatewright.internal.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.drools.model.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A partial match: the value that was bound last, and the row before that. Immutable, so rows share their beginnings.
 *
 * @param sources the facts and conclusions that the value came from
 */
record Row(
        @Nullable Row before,
        Role role,
        String name,
        @Nullable Object value,
        List<Object> sources) {
    static final Row EMPTY = new Row(null, Role.BOUND, "", null, List.of());

    enum Role {
        /** The value is a fact, conclusion or setting that a pattern matched. */
        MATCHED,
        BOUND,
        /** The sources are what an accumulate or an exists looked at, which Drools leaves out of a match. */
        GATHERED,
        /** As gathered, for the one group whose key is the value. */
        GROUPED
    }

    Row with(Role nextRole, String nextName, @Nullable Object nextValue, List<Object> nextSources) {
        return new Row(this, nextRole, nextName, nextValue, nextSources);
    }

    /** The row that bound a variable. */
    @Nullable
    Row find(String variable) {
        Row row = this;
        while (row != null && !row.name.equals(variable)) {
            row = row.before;
        }
        return row;
    }

    @Nullable
    Object valueOf(Variable<?> variable) {
        Row bound = find(variable.getName());
        return bound == null ? null : bound.value;
    }

    @Nullable
    Object[] valuesOf(Variable<?>[] variables) {
        return Arrays.stream(variables).map(this::valueOf).toArray();
    }

    /** What was added to an earlier row, in order. */
    @SuppressWarnings("ReferenceEquality") // Rows share their beginnings.
    List<Row> since(Row earlier) {
        List<Row> added = new ArrayList<>();
        for (Row row = this; row != null && row != earlier; row = row.before) {
            added.add(0, row);
        }
        return added;
    }

    /** The facts and conclusions that were used since an earlier row. */
    List<Object> usedSince(Row earlier) {
        return since(earlier).stream()
                .filter(row -> row.role != Role.BOUND)
                .flatMap(row -> row.sources.stream())
                .toList();
    }
}
