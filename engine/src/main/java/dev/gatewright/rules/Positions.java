package dev.gatewright.rules;

import dev.gatewright.internal.api.Internal;
import java.util.Arrays;

/**
 * A group's {@code seq} or event numbers in order, from the accumulate function {@code positions($seq)}. It answers
 * "the first after" and "how many since" by binary search, where a join would be quadratic.
 */
public final class Positions {
    /** What {@link #after} gives when nothing follows: it compares as later than everything. */
    public static final long NEVER = Long.MAX_VALUE;

    private final long[] sorted;

    /** Positions from numbers in any order. */
    @Internal
    public Positions(long... numbers) {
        sorted = numbers.clone();
        Arrays.sort(sorted);
    }

    /** How many there are. */
    public long count() {
        return sorted.length;
    }

    /** The lowest, or {@link #NEVER}. */
    public long first() {
        return sorted.length == 0 ? NEVER : sorted[0];
    }

    /** The highest, or 0. */
    public long last() {
        return before(NEVER);
    }

    /** The lowest that is above a position, or {@link #NEVER}. */
    public long after(long position) {
        int index = countUpTo(position);
        return index == sorted.length ? NEVER : sorted[index];
    }

    /** The highest that is below a position, or 0. */
    public long before(long position) {
        int index = countUpTo(position - 1);
        return index == 0 ? 0 : sorted[index - 1];
    }

    /** How many are above a position. */
    public long countAfter(long position) {
        return count() - countUpTo(position);
    }

    /** How many lie between two positions, neither included. */
    public long countBetween(long low, long high) {
        return Math.max(0, countUpTo(high - 1) - countUpTo(low));
    }

    private int countUpTo(long position) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @Override
    public String toString() {
        return sorted.length <= 5
                ? Arrays.toString(sorted)
                : "[" + first() + " to " + last() + ", " + count() + " in all]";
    }
}
