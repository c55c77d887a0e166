package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file or a link, as a walk of the folder found it.
 *
 * @param path from the folder that was walked
 * @param counts whether it is a part of the revision
 * @param git the view of its folder
 * @param hash what stands for its content; empty until it is {@link #hashed}
 */
record SeenFile(String path, Entry entry, boolean counts, GitView git, String hash) {
    /** Null if it has been deleted meanwhile. */
    @Nullable
    SeenFile hashed() {
        try {
            return withHash(content());
        } catch (NoSuchFileException justDeleted) {
            return null;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** When its content or its attributes last changed. No program can set that time. Null if the system does not keep it. */
    @Nullable
    Instant changedAt() throws IOException {
        return entry.file().getFileSystem().supportedFileAttributeViews().contains("unix")
                ? ((FileTime) Files.getAttribute(entry.file(), "unix:ctime", LinkOption.NOFOLLOW_LINKS)).toInstant()
                : null;
    }

    /** Two equal stamps of one path are of one content. Empty if the file changed after {@code settled}, or may have. */
    String stamp(Instant settled) {
        try {
            Instant changed = changedAt();
            return changed == null || changed.isAfter(settled)
                    ? ""
                    : entry.attributes().size() + " " + changed.getEpochSecond() + " " + changed.getNano() + " "
                            + counts + " " + Objects.hashCode(entry.attributes().fileKey());
        } catch (IOException gone) {
            return "";
        }
    }

    SeenFile withHash(String other) {
        return new SeenFile(path, entry, counts, git, other);
    }

    /** Null if it is gone, or cannot be looked at. */
    @Nullable
    FileTime modifiedNow() {
        try {
            return Files.getLastModifiedTime(entry.file(), LinkOption.NOFOLLOW_LINKS);
        } catch (IOException gone) {
            return null;
        }
    }

    /** The id of its blob in the checkout at {@code top}, if git's index vouches for that. */
    @Nullable
    String cleanBlob(Path top) throws IOException {
        return git.top().equals(top) ? git.index().blobIfClean(git.prefix() + entry.name(), this) : null;
    }

    /** As a {@link Content.Source} gives them. A link holds its target. */
    byte[] bytes() throws IOException {
        if (entry.attributes().isSymbolicLink()) {
            return Files.readSymbolicLink(entry.file()).toString().getBytes(UTF_8);
        }
        try (InputStream bytes = Files.newInputStream(entry.file())) {
            return bytes.readNBytes((int) Math.min(entry.attributes().size(), Content.MAX_BYTES) + 1);
        }
    }

    private String content() throws IOException {
        BasicFileAttributes attributes = entry.attributes();
        // Ignoring a large file must spare its reading, and ignoring a locked one its error.
        if (!counts
                && attributes.isRegularFile()
                && (attributes.size() > Content.MAX_BYTES || !Files.isReadable(entry.file()))) {
            return attributes.size() + " bytes at " + attributes.lastModifiedTime();
        }
        return hashOf(entry.file(), attributes);
    }

    static String hashOf(Path file, BasicFileAttributes attributes) throws IOException {
        if (attributes.isSymbolicLink()) {
            return "link " + Files.readSymbolicLink(file);
        }
        MessageDigest content = Digests.start();
        byte[] buffer = new byte[(int) Math.min(attributes.size() + 512, 64 * 1024)];
        try (InputStream bytes = Files.newInputStream(file)) {
            for (int count = bytes.read(buffer); count >= 0; count = bytes.read(buffer)) {
                content.update(buffer, 0, count);
            }
        }
        return Digests.finish(content);
    }
}
