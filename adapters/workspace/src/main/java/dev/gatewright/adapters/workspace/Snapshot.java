package dev.gatewright.adapters.workspace;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A revision that remembers its files, so that two can be compared. Immutable and safe to share between threads. */
public final class Snapshot {
    private final String revision;
    private final Map<String, String> contents;

    Snapshot(String revision, Map<String, String> contents) {
        this.revision = revision;
        this.contents = contents;
    }

    /** As {@link WorkingFolder#revision()} gave it then. */
    public String revision() {
        return revision;
    }

    /** The files that were added, changed or removed since an earlier snapshot: sorted, relative, and with {@code /}. */
    public List<String> changedSince(Snapshot earlier) {
        return Stream.concat(contents.keySet().stream(), earlier.contents.keySet().stream())
                .filter(path -> !Objects.equals(contents.get(path), earlier.contents.get(path)))
                .distinct()
                .sorted()
                .toList();
    }
}
