package dev.gatewright.adapters.agents;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an edit tool did to one file.
 *
 * @param hunks all that changed, or empty if the host does not show it. A new file has one, with nothing before
 * @param original the whole file before the edit, where the host keeps it
 */
record FileEdit(
        Event.Edit.Kind kind,
        String path,
        String folder,
        List<Hunk> hunks,
        @Nullable String original) {
    /** A stretch of the file before and after. Both may hold text that did not change. */
    record Hunk(String before, String after) {}

    FileEdit {
        // No host makes a change from nothing to nothing, so its texts were taken out of the transcript.
        if (kind == Event.Edit.Kind.CHANGE && hunks.contains(new Hunk("", ""))) {
            hunks = List.of();
            original = null;
        }
    }

    FileEdit(Event.Edit.Kind kind, String path, String folder) {
        this(kind, path, folder, List.of(), null);
    }

    static FileEdit created(String path, String folder, String text) {
        return new FileEdit(Event.Edit.Kind.WRITE, path, folder, List.of(new Hunk("", text)), null);
    }

    static FileEdit changed(String path, String folder, List<Hunk> hunks) {
        return new FileEdit(Event.Edit.Kind.CHANGE, path, folder, hunks, null);
    }
}
