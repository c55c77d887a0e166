package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Folder;
import java.util.ArrayList;
import java.util.List;

/** Nested names of tests, such as {@code tests/a.py::Cart::test_total[eur]}. */
final class Places {
    /** Each holder repeats those around it. Leaving out deeper ones only keeps a pass of them from shadowing. */
    private static final int MAX_HOLDERS = 64;

    private Places() {}

    /** What holds the place, outermost first, and the place itself. The workspace holds only what is inside it. */
    static List<String> lineage(String place) {
        List<String> lineage = new ArrayList<>();
        if (!Folder.isOutside(place) && !place.equals(".")) {
            lineage.add(".");
        }
        boolean inFile = false;
        for (int i = 1; i < place.length() && lineage.size() < MAX_HOLDERS; i++) {
            boolean member = place.startsWith("::", i);
            boolean parameters = inFile && place.charAt(i) == '[';
            if (member || parameters || (!inFile && place.charAt(i) == '/')) {
                lineage.add(place.substring(0, i));
            }
            if (parameters) {
                break;
            }
            inFile |= member;
        }
        lineage.add(place);
        return lineage;
    }

    static boolean holds(String outer, String inner) {
        return (outer.equals(".") || inner.startsWith(outer)) && lineage(inner).contains(outer);
    }
}
