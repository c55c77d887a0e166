package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** The files and folders that an agent began by writing whole and ended by deleting, such as a script to show a bug. */
final class Scratch {
    private static final char AFTER_SLASH = '/' + 1;

    private Scratch() {}

    /** Each as its checkout and its path. */
    static Set<List<String>> in(List<Event.Placed> events) {
        Set<List<String>> seen = new HashSet<>();
        Map<String, NavigableSet<String>> writtenIn = new HashMap<>();
        Set<List<String>> scratch = new HashSet<>();
        for (Event.Placed placed : events) {
            if (placed.event() instanceof Event.Edited edited) {
                String path = edited.edit().path();
                List<String> file = List.of(edited.checkout(), path);
                NavigableSet<String> written = writtenIn.computeIfAbsent(edited.checkout(), any -> new TreeSet<>());
                if (seen.add(file) && edited.edit().kind() == Event.Edit.Kind.WRITE && edited.original() == null) {
                    written.add(path);
                }
                scratch.remove(file);
                if (edited.edit().kind() == Event.Edit.Kind.DELETE) {
                    Set<String> beneath = written.subSet(path + "/", path + AFTER_SLASH);
                    if (written.contains(path) || !beneath.isEmpty()) {
                        scratch.add(file);
                        beneath.forEach(inside -> scratch.add(List.of(edited.checkout(), inside)));
                    }
                }
            }
        }
        return scratch;
    }
}
