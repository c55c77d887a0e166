package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import java.util.ArrayList;
import java.util.List;

/** Nested names of tests, such as {@code tests/a.py::Cart::test_total[eur]}. */
final class Places {
    /** Each holder repeats those around it. Leaving out deeper ones only keeps a pass of them from shadowing. */
    private static final int MAX_HOLDERS = 64;

    /** Marks a folder's own package, without those beneath it. */
    static final String ALONE = "::package";

    private Places() {}

    /** The file or module that must load for the place's tests to run. */
    static String codeOf(String place) {
        return place.contains(ALONE)
                ? place
                : place.replaceFirst("(\\.py)?(::.*)?$", "").replaceFirst("(/[A-Z]\\w*+)++(/test\\w*+)?$", "");
    }

    /** The last name in a path, or in a package's name such as {@code @shop/cart}. */
    static String lastName(String place) {
        return place.substring(place.lastIndexOf('/') + 1).replace(ALONE, "");
    }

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
