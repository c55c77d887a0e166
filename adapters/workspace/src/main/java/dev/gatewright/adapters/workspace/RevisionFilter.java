package dev.gatewright.adapters.workspace;

import dev.gatewright.text.PathText;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Which paths count toward a revision, judged by name alone. Immutable and safe to share between threads.
 *
 * <p>Globs are written as the lines of a {@code .gitignore}. {@code .git} and {@code .gatewright} never count. Nor do
 * the caches of test runners, such as {@code __pycache__}, unless git tracks them or a glob such as
 * {@code !node_modules/} brings one back.
 */
public final class RevisionFilter {
    /** What is left out unless you say otherwise: Markdown, and the folder {@code docs} at the top. */
    public static final List<String> DEFAULT_GLOBS = List.of("*.md", "*.markdown", "/docs/");

    /** Apart, so that to name the default globs loads no matcher. */
    private static final class Docs {
        static final Globs GLOBS = Globs.of(DEFAULT_GLOBS);
    }

    private final Patterns excluded;
    private final List<Globs> insistedOn;

    private final Globs records;

    private RevisionFilter(Patterns excluded, List<Globs> insistedOn, Globs records) {
        this.records = records;
        this.excluded = excluded;
        this.insistedOn = insistedOn;
    }

    /** Leaves out the {@link #DEFAULT_GLOBS}. */
    public static RevisionFilter defaults() {
        return excluding(DEFAULT_GLOBS);
    }

    /** Leaves out these globs, in place of the default ones. */
    public static RevisionFilter excluding(List<String> globs) {
        return new RevisionFilter(
                new Patterns(globs.stream().map(Globs::fromTheTop).toList()), List.of(), Globs.of(List.of()));
    }

    /** This filter, under which these files count although its globs leave them out. Caches still do not. */
    public RevisionFilter counting(Globs files) {
        return new RevisionFilter(
                excluded, Stream.concat(insistedOn.stream(), Stream.of(files)).toList(), records);
    }

    /** This filter, under which these are no part of a revision or of a change, as a journal in the folder must not be. */
    public RevisionFilter never(Globs files) {
        return new RevisionFilter(excluded, insistedOn, files);
    }

    boolean isRecord(String path) {
        return records.match(path);
    }

    /**
     * Whether a change to this file would change the revision, as far as its name tells: no file is opened, so no
     * {@code .gitignore} is heard. False for a path that is absolute or leads out of the folder.
     */
    public boolean counts(String relativePath) {
        String path = PathText.fold(relativePath);
        if (!PathText.root(path).isEmpty() || (path + "/").startsWith("../")) {
            return false;
        }
        return !ignores(path)
                && !isRecord(path)
                && !holdsFor(path, (part, folder) -> {
                    String name = part.substring(part.lastIndexOf('/') + 1);
                    return Caches.isBookkeeping(name)
                            || (Caches.isNamedAsOne(name) && names(part, folder).orElse(true));
                });
    }

    /** Whether the globs leave a file out. */
    boolean ignores(String path) {
        return Walk.isPolicy(path)
                || (holdsFor(path, (part, folder) -> names(part, folder).orElse(false)) && !insistsOn(path));
    }

    /** For one entry: true if the globs leave it out, false if they bring it back, and empty if they are silent. */
    Optional<Boolean> names(String path, boolean folder) {
        return excluded.match(path, folder);
    }

    boolean insistsOn(String path) {
        return insistedOn.stream().anyMatch(files -> files.match(path));
    }

    /** Whether an entry that the globs leave out, and that git does not track, can still be a part of a change. */
    boolean mayMatter(String path, boolean folder) {
        return folder
                ? !insistedOn.isEmpty() || Docs.GLOBS.match(path + "/file")
                : Docs.GLOBS.match(path) || insistsOn(path);
    }

    /** Whether something holds for a file, or for a folder above it. */
    private static boolean holdsFor(String path, BiPredicate<String, Boolean> test) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (test.test(path.substring(0, slash), true)) {
                return true;
            }
        }
        return test.test(path, false);
    }
}
