package dev.gatewright.audit.decisions;

import java.util.List;

/** The first few of a list, and how long it is. */
record Shown<T>(List<T> items, int total) {
    static <T> Shown<T> first(int limit, List<T> all) {
        return new Shown<>(all.subList(0, Math.min(limit, all.size())), all.size());
    }

    static <T> Shown<T> last(int limit, List<T> all) {
        return new Shown<>(all.subList(Math.max(0, all.size() - limit), all.size()), all.size());
    }

    boolean any() {
        return total > 0;
    }

    /** Empty if all are shown. */
    String more() {
        return more(items.size(), total);
    }

    static String more(int shown, int total) {
        return shown < total ? (total - shown) + " more; --limit " + total + " shows all" : "";
    }
}
