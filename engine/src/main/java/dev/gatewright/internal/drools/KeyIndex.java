package dev.gatewright.internal.drools;

import java.util.function.IntFunction;

/**
 * The positions of a list by their keys, newest first. It holds numbers alone, and asks for a key again to compare it:
 * the entries of a {@code HashMap} would be copied in every garbage collection of a large verdict.
 */
final class KeyIndex {
    static final int NONE = -1;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final IntFunction<Object> keyAt;
    // Positions are held plus one, so that a new array is empty.
    private final int[] newestInSlot;
    private final int[] hashInSlot;
    private final int[] olderThan;

    KeyIndex(int positions, IntFunction<Object> keyAt) {
        this.keyAt = keyAt;
        this.newestInSlot = new int[positions + positions / 4 + 1];
        this.hashInSlot = new int[newestInSlot.length];
        this.olderThan = new int[positions];
    }

    void add(int position) {
        Object key = keyAt.apply(position);
        int slot = slotOf(key);
        olderThan[position] = newestInSlot[slot];
        newestInSlot[slot] = position + 1;
        hashInSlot[slot] = key.hashCode();
    }

    /** Or {@link #NONE}. */
    int newestWith(Object key) {
        return newestInSlot[slotOf(key)] - 1;
    }

    /** The next with the same key, or {@link #NONE}. */
    int olderThan(int position) {
        return olderThan[position] - 1;
    }

    /** The key's own, or else the free one that it would take. One is always free. */
    private int slotOf(Object key) {
        int hash = key.hashCode();
        int slot = (int) ((Integer.toUnsignedLong(hash * GOLDEN_RATIO) * newestInSlot.length) >>> Integer.SIZE);
        while (newestInSlot[slot] != 0
                && !(hashInSlot[slot] == hash && key.equals(keyAt.apply(newestInSlot[slot] - 1)))) {
            slot = (slot + 1) % newestInSlot.length;
        }
        return slot;
    }
}
