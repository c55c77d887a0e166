package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where git keeps a checkout's records.
 *
 * @param own holds the index
 * @param common holds the objects and {@code info/exclude}; another folder only for a linked worktree
 */
record GitFolder(Path own, Path common) {
    private static final String POINTER = "gitdir:";

    static boolean isRepository(Path folder) {
        return Files.exists(folder.resolve(".git"));
    }

    /** The top of the checkout that holds a folder. */
    static Optional<Path> topAbove(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(GitFolder::isRepository)
                .findFirst();
    }

    /** In a linked worktree or a submodule, {@code .git} is a file that points to the real folder. */
    static GitFolder of(Path top) throws IOException {
        String pointer = textOf(top.resolve(".git"));
        Path own = pointer.startsWith(POINTER)
                ? Entry.resolve(top, pointer.substring(POINTER.length()).trim())
                : top.resolve(".git");
        String common = textOf(own.resolve("commondir"));
        return new GitFolder(own, common.isEmpty() ? own : Entry.resolve(own, common));
    }

    boolean isLinkedWorktree() {
        return !own.equals(common);
    }

    /** The top of the main checkout, unless the repository is bare, and of each linked worktree. */
    List<Path> checkouts() throws IOException {
        List<Path> pointers = new ArrayList<>(List.of(common));
        if (Files.isDirectory(common.resolve("worktrees"))) {
            for (Entry linked : Entry.list(common.resolve("worktrees"))) {
                pointers.add(Entry.resolve(linked.file(), textOf(linked.file().resolve("gitdir"))));
            }
        }
        return pointers.stream()
                .map(Path::normalize)
                .filter(pointer -> pointer.endsWith(".git"))
                .map(pointer -> pointer.resolveSibling(""))
                .toList();
    }

    private static String textOf(Path file) throws IOException {
        return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8).trim() : "";
    }
}
