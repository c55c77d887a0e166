package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.adapters.workspace.edits.Languages;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.FileKind;
import dev.gatewright.text.Digests;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a folder as they were at one time, kept in a store so that a later process can tell what has changed. It
 * needs no git; where git holds a file's text, the store does not. Safe to share between threads.
 */
public final class NotedFiles {
    private static final String ARCHIVE = "files.zip";
    private static final String LIST = "files-1";

    /** A file that changed this shortly before it was read may change again within one tick of the disk's clock. */
    private static final Duration COARSEST_CLOCK = Duration.ofSeconds(2);

    private static final String REVISIONS = "revisions";
    private static final Set<FileKind> COMPARED =
            EnumSet.of(FileKind.SOURCE, FileKind.TEST, FileKind.TEST_CONFIG, FileKind.CI);

    private final Path store;
    private final Map<String, Noted> files = new HashMap<>();

    /** A file's hash, its blob and its stamp, of which the last two may be empty. */
    private record Noted(String hash, String blob, String stamp, boolean counts) {}

    private NotedFiles(Path store, List<String> fields) {
        this.store = store;
        for (int at = 0; at + 4 < fields.size(); at += 5) {
            files.put(
                    fields.get(at),
                    new Noted(
                            fields.get(at + 1),
                            fields.get(at + 2),
                            fields.get(at + 3),
                            !fields.get(at + 4).isEmpty()));
        }
    }

    /**
     * Notes a snapshot that has just been taken.
     *
     * @param store a folder for this note alone, which must be no part of the snapshot
     * @throws InputException if the store cannot be written
     */
    public static NotedFiles note(Snapshot snapshot, Path store, Languages languages) {
        List<String> fields = new ArrayList<>();
        try {
            Path draft = Files.createTempFile(Files.createDirectories(store), ARCHIVE, null);
            try (ZipOutputStream archive =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                archive.setLevel(Deflater.BEST_SPEED);
                Set<String> kept = new HashSet<>();
                for (SeenFile file : snapshot.files().values()) {
                    try {
                        String blob = file.cleanBlob(snapshot.git().top());
                        if (blob == null
                                && file.entry().attributes().size() <= Content.MAX_BYTES
                                && COMPARED.contains(languages.kindOf(file.path()))
                                && kept.add(file.hash())) {
                            add(archive, file.hash(), file.bytes());
                        }
                        fields.addAll(List.of(
                                file.path(),
                                file.hash(),
                                blob == null ? "" : blob,
                                file.stamp(snapshot.began().minus(COARSEST_CLOCK)),
                                file.counts() ? "counts" : ""));
                    } catch (NoSuchFileException justDeleted) {
                        // It is no longer among the files.
                    }
                }
                add(archive, LIST, join(fields));
            }
            Files.move(draft, store.resolve(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw InputException.unwritable(store.toString(), failure);
        }
        return new NotedFiles(store, fields);
    }

    /**
     * What was noted in a store; empty if nothing was.
     *
     * @throws InputException if the store is damaged
     */
    public static Optional<NotedFiles> in(Path store) {
        Path file = store.resolve(ARCHIVE);
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try {
            byte[] list = read(file, LIST);
            if (list == null) {
                throw new IOException("it has no list of files");
            }
            return Optional.of(new NotedFiles(store, split(list)));
        } catch (IOException failure) {
            throw new InputException(
                    file.toString(),
                    "the note of the files is damaged (" + failure.getMessage() + ")",
                    "begin afresh with `gatewright start`");
        }
    }

    /** What differs in a later snapshot of the same folder, by path. */
    public List<Edit> editsUntil(Snapshot now) {
        GitObjects git = new GitObjects(now.git().top());
        return differing(now, false).keySet().stream()
                .map(path -> now.editOf(path, contentOf(path, git), SeenFile::hash))
                .toList();
    }

    /**
     * Keeps which files a later snapshot had, for {@link #place}.
     *
     * @throws InputException if the store cannot be written
     */
    public void remember(Snapshot later) {
        List<String> fields = new ArrayList<>();
        differing(later, true).forEach((path, hash) -> fields.addAll(List.of(path, hash)));
        Path file = fileOf(later.revision());
        try {
            Path draft = Files.createTempFile(Files.createDirectories(store.resolve(REVISIONS)), "draft", null);
            Files.move(Files.write(draft, join(fields)), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw InputException.unwritable(file.toString(), failure);
        }
    }

    /** How each of these revisions differs from the noted files and from the present ones. One that was not remembered is left out. */
    public Map<String, Between> place(Collection<String> revisions, Snapshot now) {
        Map<String, String> present = revisions.isEmpty() ? Map.of() : differing(now, true);
        Map<String, Between> places = new LinkedHashMap<>();
        for (String revision : revisions) {
            recall(revision)
                    .ifPresent(then -> places.put(
                            revision, new Between(List.copyOf(then.keySet()), Snapshot.differing(then, present))));
        }
        return places;
    }

    /**
     * Where a revision lies between the noted files and the present ones.
     *
     * @param changedBefore the files that had changed by then
     * @param changedAfter the files that have changed since
     */
    public record Between(List<String> changedBefore, List<String> changedAfter) {}

    /** As {@link SeenFile#hashed}, without reading a file that still has its stamp. */
    @Nullable
    SeenFile hashed(SeenFile file) {
        Noted noted = files.get(file.path());
        boolean same =
                noted != null && !noted.stamp().isEmpty() && noted.stamp().equals(file.stamp(Instant.MAX));
        return noted != null && same ? file.withHash(noted.hash()) : file.hashed();
    }

    /** The hash of each file that is not as it was noted, by path. That of a deleted file is empty. */
    private Map<String, String> differing(Snapshot later, boolean onlyThoseThatCount) {
        Map<String, String> differences = new TreeMap<>();
        for (SeenFile file : later.files().values()) {
            Noted noted = files.get(file.path());
            boolean same = noted != null && noted.hash().equals(file.hash()) && (noted.counts() || !onlyThoseThatCount);
            if (!same && (file.counts() || !onlyThoseThatCount)) {
                differences.put(file.path(), file.hash());
            }
        }
        files.forEach((path, noted) -> {
            SeenFile file = later.files().get(path);
            if (onlyThoseThatCount ? noted.counts() && (file == null || !file.counts()) : file == null) {
                differences.put(path, "");
            }
        });
        return differences;
    }

    private Optional<Map<String, String>> recall(String revision) {
        Path file = fileOf(revision);
        try {
            List<String> fields = split(Files.readAllBytes(file));
            Map<String, String> differences = new TreeMap<>();
            for (int at = 0; at + 1 < fields.size(); at += 2) {
                differences.put(fields.get(at), fields.get(at + 1));
            }
            return Optional.of(differences);
        } catch (NoSuchFileException unknown) {
            return Optional.empty();
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
    }

    /** A revision can be any text, so it is not used as a name. */
    private Path fileOf(String revision) {
        return store.resolve(REVISIONS).resolve(Digests.hex(Digests.of(revision)));
    }

    private @Nullable Content contentOf(String path, GitObjects git) {
        Noted noted = files.get(path);
        return noted == null
                ? null
                : Content.of(
                        noted.hash(),
                        () -> noted.blob().isEmpty()
                                ? read(store.resolve(ARCHIVE), noted.hash())
                                : git.blob(noted.blob()));
    }

    private static byte @Nullable [] read(Path file, String name) throws IOException {
        try (ZipFile archive = new ZipFile(file.toAbsolutePath().toFile())) {
            ZipEntry entry = archive.getEntry(name);
            return entry == null ? null : archive.getInputStream(entry).readAllBytes();
        }
    }

    private static void add(ZipOutputStream archive, String name, byte[] bytes) throws IOException {
        archive.putNextEntry(new ZipEntry(name));
        archive.write(bytes);
    }

    private static byte[] join(List<String> fields) {
        return String.join("\0", fields).getBytes(UTF_8);
    }

    private static List<String> split(byte[] bytes) {
        return List.of(new String(bytes, UTF_8).split("\0", -1));
    }
}
