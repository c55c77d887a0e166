package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.text.Digests;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A revision that remembers its files, so that two can be compared. Immutable and safe to share between threads. */
public final class Snapshot {
    private final Path root;
    private final GitView git;
    private final RevisionFilter filter;
    private final Instant began;
    private final String revision;
    private final Map<String, SeenFile> files = new LinkedHashMap<>();

    /** Journals keep revisions, so a change to what is hashed, or to its order, makes every recorded pass stale. */
    Snapshot(Path root, GitView git, RevisionFilter filter, Instant began, List<SeenFile> files) {
        this.began = began;
        this.root = root;
        this.git = git;
        this.filter = filter;
        MessageDigest digest = Digests.start();
        for (SeenFile file : files) {
            this.files.put(file.path(), file);
            if (file.counts()) {
                digest.update((file.path() + '\0' + file.hash() + '\0').getBytes(UTF_8));
            }
        }
        revision = Digests.finish(digest);
    }

    Snapshot with(List<SeenFile> others) {
        return new Snapshot(root, git, filter, began, others);
    }

    /** As {@link WorkingFolder#revision()} gave it then. */
    public String revision() {
        return revision;
    }

    /** The files that were added, changed or removed since an earlier snapshot: sorted, relative, and with {@code /}. */
    public List<String> changedSince(Snapshot earlier) {
        return differing(earlier.hashes(), hashes());
    }

    Optional<String> hashOf(String path) {
        return Optional.ofNullable(files.get(path)).map(SeenFile::hash);
    }

    static List<String> differing(Map<String, String> one, Map<String, String> other) {
        return Stream.concat(
                        one.keySet().stream().filter(path -> !Objects.equals(one.get(path), other.get(path))),
                        other.keySet().stream().filter(path -> !one.containsKey(path)))
                .sorted()
                .toList();
    }

    private Map<String, String> hashes() {
        Map<String, String> hashes = new HashMap<>();
        files.values().stream().filter(SeenFile::counts).forEach(file -> hashes.put(file.path(), file.hash()));
        return hashes;
    }

    /** An edit that ends at this snapshot. {@code id} names the present content as {@code before} names the former. */
    Edit editOf(String path, @Nullable Content before, Function<SeenFile, String> id) {
        SeenFile file = files.get(path);
        return file == null
                ? new Edit(path, before, null, filter.ignores(path))
                : new Edit(path, before, Content.of(id.apply(file), file::bytes), !file.counts());
    }

    Map<String, SeenFile> files() {
        return files;
    }

    Instant began() {
        return began;
    }

    Path root() {
        return root;
    }

    GitView git() {
        return git;
    }
}
