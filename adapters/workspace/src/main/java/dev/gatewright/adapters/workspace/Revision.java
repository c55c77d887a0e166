package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.function.BiConsumer;

/** Hashes the files that count. Journals keep revisions, so a change to what is hashed makes every recorded pass stale. */
final class Revision {
    private final RevisionFilter filter;
    private final BiConsumer<String, String> contents;
    private final MessageDigest digest = Digests.start();
    private final byte[] buffer = new byte[64 * 1024];

    private Revision(RevisionFilter filter, BiConsumer<String, String> contents) {
        this.contents = contents;
        this.filter = filter;
    }

    /** {@code contents} is told each path and what stands for its content. */
    static String of(Path root, RevisionFilter filter, BiConsumer<String, String> contents) throws IOException {
        Revision revision = new Revision(filter, contents);
        revision.addFolder(root, "", GitView.of(root));
        return Digests.finish(revision.digest);
    }

    private void addFolder(Path folder, String prefix, GitView git) throws IOException {
        for (Entry entry : Entry.list(folder)) {
            String path = prefix + entry.name();
            if (filter.excludes(path, entry.isFolder(), Caches.isMarkedAsOne(entry)) || git.leavesOut(entry)) {
                continue;
            }
            try {
                if (entry.isFolder()) {
                    addFolder(entry.file(), path + "/", git.enter(entry.file()));
                } else if (entry.attributes().isSymbolicLink()) {
                    add(path, "link " + Files.readSymbolicLink(entry.file()));
                } else if (entry.attributes().isRegularFile()) {
                    add(path, hash(entry.file()));
                }
            } catch (NoSuchFileException justDeleted) {
                // It is no longer among the files.
            }
        }
    }

    private void add(String path, String content) {
        contents.accept(path, content);
        digest.update((path + '\0' + content + '\0').getBytes(UTF_8));
    }

    private String hash(Path file) throws IOException {
        MessageDigest content = Digests.start();
        try (InputStream bytes = Files.newInputStream(file)) {
            for (int count = bytes.read(buffer); count >= 0; count = bytes.read(buffer)) {
                content.update(buffer, 0, count);
            }
        }
        return Digests.finish(content);
    }
}
