package dev.gatewright.adapters.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds a folder's files: those that count toward its revision, and those that are only a part of a change. */
final class Walk {
    /** What in {@code .gatewright} says how work is judged. The rest is records. */
    private static final Set<String> POLICY = Set.of("config.yaml", "gates", "languages", "runners");

    /** What the folders above an entry have shown. */
    private record Above(String prefix, GitView git, boolean ignored, boolean cache) {}

    private final RevisionFilter filter;
    private final List<SeenFile> files = new ArrayList<>();

    private Walk(RevisionFilter filter) {
        this.filter = filter;
    }

    /** {@code hashing} gives a file its hash, or null if it is gone. */
    static Snapshot of(Path root, RevisionFilter filter, Function<SeenFile, @Nullable SeenFile> hashing)
            throws IOException {
        Instant began = Instant.now();
        Walk walk = new Walk(filter);
        GitView git = GitView.of(root);
        walk.addFolder(root, new Above("", git, false, false));
        List<SeenFile> files;
        try {
            files = walk.files.parallelStream()
                    .map(hashing)
                    .filter(Objects::nonNull)
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return new Snapshot(root, git, filter, began, files);
    }

    /** With no hashes. */
    static List<SeenFile> files(Path root, RevisionFilter filter) throws IOException {
        Walk walk = new Walk(filter);
        walk.addFolder(root, new Above("", GitView.of(root), false, false));
        return walk.files;
    }

    private void addFolder(Path folder, Above above) throws IOException {
        for (Entry entry : Entry.list(folder)) {
            try {
                add(entry, above);
            } catch (NoSuchFileException justDeleted) {
                // It is no longer among the files.
            }
        }
    }

    private void add(Entry entry, Above above) throws IOException {
        String path = above.prefix() + entry.name();
        boolean isPolicy = isPolicy(path);
        if (filter.isRecord(path)
                || (!isPolicy && (Caches.isBookkeeping(entry.name()) || path.startsWith(".gatewright/")))) {
            return;
        }
        Optional<Boolean> named = filter.names(path, entry.isFolder());
        boolean ignored = isPolicy || above.ignored() || named.orElse(false);
        boolean cache = named.orElse(true)
                && (above.cache() || Caches.isNamedAsOne(entry.name()) || Caches.isMarkedAsOne(entry));
        if (!above.git().tracks(entry)
                && (cache
                        || above.git().leavesOut(entry)
                        || (ignored && !isPolicy && !filter.mayMatter(path, entry.isFolder()))
                        || (named.isEmpty()
                                && OwnOutput.is(path, entry)
                                && !above.git().bringsBack(entry)))) {
            return;
        }
        if (entry.isFolder()) {
            addFolder(entry.file(), new Above(path + "/", above.git().enter(entry.file()), ignored, cache));
        } else if (entry.attributes().isRegularFile() || entry.attributes().isSymbolicLink()) {
            files.add(new SeenFile(path, entry, !isPolicy && (!ignored || filter.insistsOn(path)), above.git(), ""));
        }
    }

    static boolean isPolicy(String path) {
        return path.equals(".gatewright")
                || (path.startsWith(".gatewright/") && POLICY.contains(path.split("/", 3)[1]));
    }
}
