package dev.gatewright.adapters.workspace;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;

/** A file, a link or a submodule in a commit. */
record CommittedFile(String path, String id, int mode, GitObjects git) {
    /** Those beneath a prefix, which is empty or ends in {@code /}, with paths from there. */
    static List<CommittedFile> in(GitObjects git, String commit, String prefix) throws IOException {
        return git.read(repository -> {
            List<CommittedFile> files = new ArrayList<>();
            try (TreeWalk tree = new TreeWalk(repository)) {
                tree.addTree(repository.parseCommit(ObjectId.fromString(commit)).getTree());
                tree.setRecursive(true);
                if (!prefix.isEmpty()) {
                    tree.setFilter(PathFilter.create(prefix));
                }
                while (tree.next()) {
                    String path = tree.getPathString();
                    if (path.startsWith(prefix)) {
                        files.add(new CommittedFile(
                                path.substring(prefix.length()),
                                tree.getObjectId(0).name(),
                                tree.getRawMode(0),
                                git));
                    }
                }
            }
            return files;
        });
    }

    /** The one at a path from the top, if there is one. */
    static Optional<CommittedFile> at(GitObjects git, String commit, String path) throws IOException {
        return git.read(repository -> {
            try (TreeWalk tree = TreeWalk.forPath(
                    repository,
                    path,
                    repository.parseCommit(ObjectId.fromString(commit)).getTree())) {
                return Optional.ofNullable(tree)
                        .map(found ->
                                new CommittedFile(path, found.getObjectId(0).name(), found.getRawMode(0), git));
            }
        });
    }

    boolean isSubmodule() {
        return (mode & FileMode.TYPE_MASK) == FileMode.TYPE_GITLINK;
    }

    boolean isRegular() {
        return (mode & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
    }

    byte[] bytes() throws IOException {
        byte[] bytes = git.blob(id);
        if (bytes == null) {
            throw new InputException(
                    path,
                    "this clone does not hold the base's version of it",
                    "clone without --filter, or fetch what is missing with `git diff BASE > /dev/null`");
        }
        return bytes;
    }
}
