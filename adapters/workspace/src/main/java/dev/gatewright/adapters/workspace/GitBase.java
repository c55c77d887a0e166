package dev.gatewright.adapters.workspace;

import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.PathText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;

/** The commit at which a checkout's work left another revision: their merge base. It needs no git program, and writes nothing. */
public final class GitBase implements AutoCloseable {
    private static final String SHA_1 = "sha1";
    private static final String DEEPEN =
            "fetch the history, with `git fetch --unshallow` or, in actions/checkout, `fetch-depth: 0`";

    private final Path top;
    private final String prefix;
    private final GitObjects git;
    private final String commit;

    private GitBase(Path top, String prefix, GitObjects git, String commit) {
        this.top = top;
        this.prefix = prefix;
        this.git = git;
        this.commit = commit;
    }

    /**
     * The merge base of {@code HEAD} and a revision, for a folder in a checkout.
     *
     * @throws InputException if there is no repository or no such revision, or the history does not reach the base
     */
    public static GitBase of(Path folder, String revision) {
        try {
            Path real = folder.toRealPath();
            Path top = GitFolder.topAbove(real)
                    .orElseThrow(() -> new InputException(
                            real.toString(),
                            "it is in no git repository, so it has no base",
                            "use `gatewright start` in place of a base"));
            GitObjects git = new GitObjects(top);
            try {
                return new GitBase(
                        top, prefixOf(real, top), git, git.read(repository -> mergeBase(repository, revision)));
            } catch (IOException | RuntimeException failure) {
                git.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    /**
     * The latest of {@code HEAD} and its first parents that was committed by this time. There is none outside a repository,
     * nor in one whose objects are not of SHA-1.
     *
     * @throws InputException if the repository cannot be read
     */
    public static Optional<GitBase> asOf(Path folder, Instant time) {
        try {
            Path real = folder.toRealPath();
            Optional<Path> top = WorkingFolder.checkoutOf(real);
            if (top.isEmpty()) {
                return Optional.empty();
            }
            // It opens the repository again when a file is asked for.
            try (GitObjects git = new GitObjects(top.get())) {
                return git.read(repository -> committedBy(repository, time))
                        .map(commit -> new GitBase(top.get(), prefixOf(real, top.get()), git, commit));
            }
        } catch (RepositoryNotFoundException onlyNamedAsOne) {
            return Optional.empty();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    /** The commit's full id. */
    public String commit() {
        return commit;
    }

    /**
     * What differs in a snapshot of the folder, by path, whether or not it is committed. Read the edits before closing.
     *
     * @throws InputException if the base's files cannot be read
     */
    public List<Edit> editsUntil(Snapshot now) {
        try {
            return new CommitComparison(top, prefix, now).with(git, commit);
        } catch (IOException failure) {
            throw InputException.unreadable(top.toString(), failure);
        }
    }

    /** The same for the folder as it is now. It reads only the files that git's index cannot vouch for. */
    public List<Edit> editsIn(WorkingFolder folder) {
        return editsUntil(folder.walk(unhashed -> unhashed));
    }

    /**
     * The base's files beneath a folder, by their paths in it. Links are left out.
     *
     * @param folder relative to the folder that this base is of
     * @throws InputException if they cannot be read
     */
    public Map<String, byte[]> filesIn(String folder) {
        Map<String, byte[]> files = new TreeMap<>();
        String folded = PathText.fold(prefix + (folder.isEmpty() ? "." : folder));
        String beneath = folded.equals(".") ? "" : folded + "/";
        try {
            for (CommittedFile file : CommittedFile.in(git, commit, beneath)) {
                if (file.isRegular()) {
                    files.put(file.path(), file.bytes());
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(top.toString(), failure);
        }
        return files;
    }

    /** The content of one regular file, by its path from the project's root. */
    public Optional<byte[]> file(String path) {
        String folded = PathText.fold(prefix + (path.isEmpty() ? "." : path));
        try {
            Optional<CommittedFile> file = CommittedFile.at(git, commit, folded).filter(CommittedFile::isRegular);
            return file.isEmpty() ? Optional.empty() : Optional.of(file.get().bytes());
        } catch (IOException failure) {
            throw InputException.unreadable(top.toString(), failure);
        }
    }

    @Override
    public void close() {
        git.close();
    }

    private static String prefixOf(Path folder, Path top) {
        StringBuilder prefix = new StringBuilder();
        if (!top.equals(folder)) {
            top.relativize(folder).forEach(name -> prefix.append(name).append('/'));
        }
        return prefix.toString();
    }

    private static String formatOf(Repository repository) {
        return Objects.requireNonNullElse(repository.getConfig().getString("extensions", null, "objectformat"), SHA_1);
    }

    private static Optional<String> committedBy(Repository repository, Instant time) throws IOException {
        ObjectId head = formatOf(repository).equals(SHA_1) ? repository.resolve(Constants.HEAD) : null;
        if (head == null) {
            return Optional.empty();
        }
        try (RevWalk walk = new RevWalk(repository)) {
            RevCommit commit = walk.parseCommit(head);
            while (commit.getCommitTime() > time.getEpochSecond()) {
                if (commit.getParentCount() == 0) {
                    return Optional.empty();
                }
                commit = walk.parseCommit(commit.getParent(0));
            }
            return Optional.of(commit.name());
        }
    }

    private static String mergeBase(Repository repository, String revision) throws IOException {
        String format = formatOf(repository);
        if (!format.equals(SHA_1)) {
            throw new InputException(
                    revision,
                    "this repository's objects are of " + format + ", which cannot be read",
                    "use `gatewright start` in place of a base");
        }
        boolean shallow = !repository.getObjectDatabase().getShallowCommits().isEmpty();
        try (RevWalk walk = new RevWalk(repository)) {
            RevCommit other = commit(repository, walk, revision, shallow);
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(commit(repository, walk, Constants.HEAD, false), other));
            RevCommit base = walk.next();
            if (base == null) {
                throw shallow
                        ? new InputException(revision, "this clone is shallow, and ends before the merge base", DEEPEN)
                        : new InputException(
                                revision,
                                "it has no history in common with HEAD",
                                "name the branch that this work left");
            }
            return base.name();
        }
    }

    private static RevCommit commit(Repository repository, RevWalk walk, String revision, boolean shallow)
            throws IOException {
        try {
            ObjectId id = revision.isBlank() ? null : repository.resolve(revision);
            if (id != null) {
                return walk.parseCommit(id);
            }
        } catch (RevisionSyntaxException
                | AmbiguousObjectException
                | IncorrectObjectTypeException
                | MissingObjectException unknown) {
            // The message below fits each.
        }
        throw shallow
                ? new InputException(revision, "this clone is shallow, and has no such commit", DEEPEN)
                : new InputException(revision, "git knows no such commit here", "check its spelling, or fetch it");
    }
}
