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
import java.util.stream.Stream;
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
    private static final String REVISIONS = "revisions";
    private static final Set<FileKind> COMPARED =
            EnumSet.of(FileKind.SOURCE, FileKind.TEST, FileKind.TEST_CONFIG, FileKind.CI);

    private final Path store;
    private final Map<String, String> hashes = new HashMap<>();
    private final Map<String, String> counted = new HashMap<>();
    private final Map<String, String> blobs = new HashMap<>();

    /** Each file has four fields: its path, its hash, its blob or nothing, and whether it counts. */
    private NotedFiles(Path store, List<String> fields) {
        this.store = store;
        for (int at = 0; at + 3 < fields.size(); at += 4) {
            hashes.put(fields.get(at), fields.get(at + 1));
            blobs.put(fields.get(at), fields.get(at + 2));
            if (!fields.get(at + 3).isEmpty()) {
                counted.put(fields.get(at), fields.get(at + 1));
            }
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
                                file.path(), file.hash(), blob == null ? "" : blob, file.counts() ? "counts" : ""));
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
        return Snapshot.differing(hashes, now.hashes(false)).stream()
                .map(path -> now.editOf(path, contentOf(path, git), SeenFile::hash))
                .toList();
    }

    /**
     * Keeps which files a later snapshot had, for {@link #place}.
     *
     * @throws InputException if the store cannot be written
     */
    public void remember(Snapshot later) {
        Map<String, String> then = later.hashes(true);
        List<String> fields = new ArrayList<>();
        Snapshot.differing(counted, then).forEach(path -> fields.addAll(List.of(path, then.getOrDefault(path, ""))));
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
        Map<String, String> present = now.hashes(true);
        List<String> changed = Snapshot.differing(counted, present);
        Map<String, Between> places = new LinkedHashMap<>();
        for (String revision : revisions) {
            recall(revision)
                    .ifPresent(then -> places.put(
                            revision,
                            new Between(
                                    List.copyOf(then.keySet()),
                                    Stream.concat(changed.stream(), then.keySet().stream())
                                            .filter(path -> !then.getOrDefault(path, counted.getOrDefault(path, ""))
                                                    .equals(present.getOrDefault(path, "")))
                                            .distinct()
                                            .sorted()
                                            .toList())));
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
        String hash = hashes.get(path);
        String blob = blobs.getOrDefault(path, "");
        return hash == null
                ? null
                : Content.of(hash, () -> blob.isEmpty() ? read(store.resolve(ARCHIVE), hash) : git.blob(blob));
    }

    private static byte @Nullable [] read(Path file, String name) throws IOException {
        try (ZipFile archive = new ZipFile(file.toFile())) {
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
