package dev.gatewright.release.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** A file with one promise on each line. Lines may be added, and never removed or changed. */
record Snapshot(Path file) {
    /** With {@code acceptsAdditions}, new lines are written to the file. A break is never accepted. */
    void hold(Collection<String> present, boolean acceptsAdditions) throws IOException {
        List<String> promised = Files.readAllLines(file);
        NavigableSet<String> broken = without(promised, present);
        NavigableSet<String> added = without(present, promised);
        if (!broken.isEmpty()) {
            throw new AssertionError("This breaks what " + file + " promises. Restore:" + listed(broken)
                    + (added.isEmpty() ? "" : "\nThese are new:" + listed(added)));
        }
        if (acceptsAdditions) {
            Files.writeString(file, String.join("\n", new TreeSet<>(present)) + "\n");
        } else if (!added.isEmpty()) {
            throw new AssertionError("These are not yet in " + file + ":" + listed(added)
                    + "\nTo promise them for good, run `mvn test -pl release-tests -am -Dtest=SnapshotsTest"
                    + " -Dsurefire.failIfNoSpecifiedTests=false -Dsnapshots.accept` and commit the file.");
        }
    }

    private static NavigableSet<String> without(Collection<String> lines, Collection<String> others) {
        NavigableSet<String> rest = new TreeSet<>(lines);
        others.forEach(rest::remove);
        return rest;
    }

    private static String listed(Collection<String> lines) {
        return "\n  " + String.join("\n  ", lines);
    }
}
