package dev.gatewright.server;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/**
 * How full the heap's part for lasting objects is, from 0 to 1.
 *
 * @param now garbage included
 */
record OldObjects(double afterLastCollection, double now) {
    static OldObjects look() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            // The pools for new objects take no threshold.
            if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
                MemoryUsage now = pool.getUsage();
                MemoryUsage left = pool.getCollectionUsage();
                if (left != null && now.getMax() > 0) {
                    return new OldObjects(
                            (double) left.getUsed() / now.getMax(), (double) now.getUsed() / now.getMax());
                }
            }
        }
        return new OldObjects(0, 0);
    }

    /** Well short of full, since one collection can add a fifth, and in a full heap no thread gets far enough to stop. */
    boolean haveFilledSince(OldObjects earlier) {
        return afterLastCollection != earlier.afterLastCollection && afterLastCollection > 0.6 && now > 0.8;
    }
}
