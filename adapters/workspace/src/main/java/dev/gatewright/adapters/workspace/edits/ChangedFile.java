package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.FileKind;
import dev.gatewright.facts.FileStatus;

/**
 * A file of a {@link ChangeSet}.
 *
 * @param formerPath the same as {@code path}, unless it was renamed
 * @param cosmetic whether only comments or white space changed
 */
public record ChangedFile(String path, String formerPath, FileStatus status, FileKind kind, boolean cosmetic) {}
