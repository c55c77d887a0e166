package dev.gatewright.adapters.workspace.edits;

import org.jspecify.annotations.Nullable;

/**
 * One path, before and after.
 *
 * @param path relative to the project, with {@code /}
 * @param before null if there was no such file
 * @param after null if there is none now
 * @param ignored whether the revision leaves the file out
 */
public record Edit(
        String path, @Nullable Content before, @Nullable Content after, boolean ignored) {
    /** From two texts, of which null is no file. */
    public static Edit of(String path, @Nullable String before, @Nullable String after) {
        return new Edit(
                path, before == null ? null : Content.of(before), after == null ? null : Content.of(after), false);
    }
}
