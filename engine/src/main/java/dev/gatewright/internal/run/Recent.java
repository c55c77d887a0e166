package dev.gatewright.internal.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the values that were used last. Safe for any number of threads, none of which waits while one is made. */
public final class Recent<K, V> {
    private final int limit;
    private final Map<K, V> oldestFirst = new LinkedHashMap<>(16, 0.75f, true);

    public Recent(int limit) {
        this.limit = limit;
    }

    public V get(K key, Supplier<V> make) {
        synchronized (this) {
            V kept = oldestFirst.get(key);
            if (kept != null) {
                return kept;
            }
        }
        V made = make.get();
        synchronized (this) {
            V kept = oldestFirst.computeIfAbsent(key, missing -> made);
            if (oldestFirst.size() > limit) {
                oldestFirst.remove(oldestFirst.keySet().iterator().next());
            }
            return kept;
        }
    }
}
