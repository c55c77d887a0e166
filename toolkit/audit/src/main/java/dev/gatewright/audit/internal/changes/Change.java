package dev.gatewright.audit.internal.changes;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part that one pack lacks, or that the two have differently. A rule may have another name in each.
 *
 * @param users of a changed function or sentence, the rules that use it, directly or not
 */
public record Change(@Nullable Part before, @Nullable Part after, List<PartKey> users) {
    Change(@Nullable Part before, @Nullable Part after) {
        this(before, after, List.of());
    }

    /** As it is now, or as it last was. */
    public Part part() {
        return Objects.requireNonNull(after == null ? before : after);
    }

    public PartKey key() {
        return part().key();
    }

    public boolean isAdded() {
        return before == null;
    }

    public boolean isRemoved() {
        return after == null;
    }

    /** Whether the pack's files are behind it, and not only the settings that were chosen. */
    public boolean isWritten() {
        return !linesOf(before).equals(linesOf(after));
    }

    /** Empty unless it had another name. */
    public String formerName() {
        return before == null || before.key().equals(key()) ? "" : before.key().name();
    }

    public static List<String> linesOf(@Nullable Part part) {
        return part == null ? List.of() : part.lines();
    }
}
