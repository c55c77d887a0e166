package dev.gatewright.internal.drools;

import java.util.List;
import java.util.function.Predicate;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.reteoo.RightTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleMemory;
import org.drools.core.util.AbstractHashTable.Index;
import org.drools.core.util.FastIterator;
import org.jspecify.annotations.Nullable;

/**
 * The right side of a join, read from a list that is complete. Drools' own memory holds a tuple for each object, whether
 * or not anything asks for it. This one holds positions, and only once it is asked.
 */
final class Lookup implements TupleMemory, FastIterator<TupleImpl> {
    private static final String THE_ONLY_KEY = "";

    private final List<Object> objects;
    private final Predicate<InternalFactHandle> filter;
    private final @Nullable Index equalities;
    private final Runnable beforeEachKey;
    private final PropagationContext inserted =
            new PhreakPropagationContext(0, PropagationContext.Type.INSERTION, null, null, null);
    /** Drools reads a field only through a tuple, so each object passes through this one. */
    private final RightTuple reader = new RightTuple(new DefaultFactHandle(0, THE_ONLY_KEY));

    // Newest first, as in Drools: `not X(seq > $seq)` is then decided by its first candidate.
    private @Nullable KeyIndex index;

    /** {@code beforeEachKey} may throw, which stops a search among many keys with one hash. */
    Lookup(
            List<Object> objects,
            Predicate<InternalFactHandle> filter,
            @Nullable Index equalities,
            Runnable beforeEachKey) {
        this.objects = objects;
        this.filter = filter;
        this.equalities = equalities;
        this.beforeEachKey = beforeEachKey;
    }

    @Override
    public @Nullable TupleImpl getFirst(TupleImpl left) {
        Object key;
        try {
            key = keyOf(left, true);
        } catch (UnsupportedOperationException ofAnotherType) {
            // As in Drools: a value that cannot take the field's type equals none.
            return null;
        }
        return candidate(index().newestWith(key));
    }

    @Override
    public @Nullable TupleImpl next(TupleImpl tuple) {
        return candidate(index().olderThan(((Candidate) tuple).position));
    }

    private KeyIndex index() {
        if (index == null) {
            index = new KeyIndex(objects.size(), position -> keyOf(readerAt(position), false));
            for (int position = 0; position < objects.size(); position++) {
                if (filter.test(readerAt(position).getFactHandle())) {
                    index.add(position);
                }
            }
        }
        return index;
    }

    private RightTuple readerAt(int position) {
        reader.getFactHandle().setObject(objects.get(position));
        return reader;
    }

    private Object keyOf(TupleImpl tuple, boolean left) {
        beforeEachKey.run();
        // Drools writes every key into one entry.
        return equalities == null
                ? THE_ONLY_KEY
                : equalities.hashCodeOf(tuple, left).clone();
    }

    private @Nullable Candidate candidate(int position) {
        if (position == KeyIndex.NONE) {
            return null;
        }
        // Handles are equal by their ids, and a session's own are positive.
        Candidate candidate = new Candidate(new DefaultFactHandle(-1L - position, objects.get(position)), position);
        candidate.setPropagationContext(inserted);
        return candidate;
    }

    @Override
    public FastIterator<TupleImpl> fastIterator() {
        return this;
    }

    @Override
    public boolean isFullIterator() {
        return false;
    }

    @Override
    public boolean isIndexed() {
        return equalities != null;
    }

    @Override
    public IndexType getIndexType() {
        return isIndexed() ? IndexType.EQUAL : IndexType.NONE;
    }

    @Override
    public int size() {
        return objects.size();
    }

    @Override
    public void add(TupleImpl tuple) {
        if (!GroupsInBatches.isReminder(tuple.getFactHandle())) {
            throw onlyLookedUp();
        }
    }

    @Override
    public void remove(TupleImpl tuple) {
        throw onlyLookedUp();
    }

    @Override
    public void removeAdd(TupleImpl tuple) {
        throw onlyLookedUp();
    }

    @Override
    public void clear() {
        throw onlyLookedUp();
    }

    @Override
    public FastIterator<TupleImpl> fullFastIterator() {
        throw onlyLookedUp();
    }

    @Override
    public FastIterator<TupleImpl> fullFastIterator(TupleImpl tuple) {
        throw onlyLookedUp();
    }

    private static IllegalStateException onlyLookedUp() {
        return new IllegalStateException("a complete list is only ever looked up by its key");
    }

    @SuppressWarnings("serial") // A session is never serialised.
    private static final class Candidate extends RightTuple {
        private final int position;

        Candidate(InternalFactHandle handle, int position) {
            super(handle);
            this.position = position;
        }
    }
}
