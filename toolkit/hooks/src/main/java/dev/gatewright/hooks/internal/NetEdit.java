package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.facts.FileKind;

/**
 * What a turn did to one file between one run and the next.
 *
 * @param last the last of those edits
 * @param cosmetic whether they changed only comments or white space, or all the turn's edits of the file did
 * @param executed whether a later command ran the file itself, and succeeded
 */
public record NetEdit(
        Moment.Edit last, FileKind kind, Status status, boolean cosmetic, boolean ignored, boolean executed) {
    /** What has become of the file since the turn began. */
    public enum Status {
        ADDED,
        MODIFIED,
        DELETED,
        RESTORED,
        SCRATCH
    }

    public boolean isOutside() {
        return Folder.isOutside(last.path());
    }

    /** Whether a run before it and a run after it saw other files, as a revision counts them. */
    boolean changesRevision() {
        return !cosmetic && !ignored && !isOutside();
    }
}
