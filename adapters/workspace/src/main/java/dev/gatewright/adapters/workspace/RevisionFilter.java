package dev.gatewright.adapters.workspace;

import dev.gatewright.text.PathText;
import java.util.List;

/**
 * Which paths count toward a revision, judged by name alone. Immutable and safe to share between threads.
 *
 * <p>Globs are written as the lines of a {@code .gitignore}. {@code .git} and {@code .gatewright} never count. Nor do
 * the caches of test runners, such as {@code __pycache__}, unless a glob such as {@code !node_modules/} brings one back.
 */
public final class RevisionFilter {
    /** What is left out unless you say otherwise: Markdown, and the folder {@code docs} at the top. */
    public static final List<String> DEFAULT_GLOBS = List.of("*.md", "*.markdown", "/docs/");

    private final Patterns excluded;

    private RevisionFilter(Patterns excluded) {
        this.excluded = excluded;
    }

    /** Leaves out the {@link #DEFAULT_GLOBS}. */
    public static RevisionFilter defaults() {
        return excluding(DEFAULT_GLOBS);
    }

    /** Leaves out these globs, in place of the default ones. */
    public static RevisionFilter excluding(List<String> globs) {
        return new RevisionFilter(new Patterns(globs.stream()
                .map(glob -> glob.replaceFirst("^(!?)\\./", "$1/"))
                .toList()));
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
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (excludes(path.substring(0, slash), true, false)) {
                return false;
            }
        }
        return !excludes(path, false, false);
    }

    /** For one entry whose folder counts. {@code knownCache} is what the files in and beside it have shown. */
    boolean excludes(String path, boolean folder, boolean knownCache) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Caches.isBookkeeping(name)
                || excluded.match(path, folder).orElseGet(() -> knownCache || Caches.isNamedAsOne(name));
    }
}
