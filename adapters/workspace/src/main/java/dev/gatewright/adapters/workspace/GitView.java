package dev.gatewright.adapters.workspace;

import dev.gatewright.input.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One folder as git sees it: the ignore files in force there, and the files that are tracked all the same. */
final class GitView {
    /** An ignore file, and how much of a path from the top is its folder. */
    private record IgnoreFile(int prefixLength, Patterns patterns) {}

    private final Path top;
    private final GitIndex index;
    private final String prefix;
    private final boolean ignored;
    private final List<IgnoreFile> nearestFirst;

    private GitView(Path top, GitIndex index, String prefix, boolean ignored, List<IgnoreFile> nearestFirst) {
        this.top = top;
        this.index = index;
        this.prefix = prefix;
        this.ignored = ignored;
        this.nearestFirst = nearestFirst;
    }

    /**
     * A repository around the folder has a say only if it tracks something there. Otherwise one in a home folder that
     * ignores {@code *} would hide every edit.
     */
    static GitView of(Path folder) throws IOException {
        Path top = GitFolder.topAbove(folder).orElse(folder);
        GitView view = within(top, folder);
        return top.equals(folder) || (!view.ignored && view.index.tracksBeneath(view.prefix)) ? view : atTop(folder);
    }

    static GitView within(Path top, Path folder) throws IOException {
        GitView view = atTop(top);
        for (int depth = top.getNameCount(); depth < folder.getNameCount(); depth++) {
            view = view.enter(top.resolve(folder.subpath(top.getNameCount(), depth + 1)));
        }
        return view;
    }

    boolean isIgnored() {
        return ignored;
    }

    private static GitView atTop(Path folder) throws IOException {
        GitFolder git = GitFolder.of(folder);
        List<IgnoreFile> excludes = with(git.common().resolve("info/exclude"), "", List.of());
        return new GitView(folder, GitIndex.of(git), "", false, with(folder.resolve(".gitignore"), "", excludes));
    }

    GitView enter(Path subfolder) throws IOException {
        if (GitFolder.isRepository(subfolder)) {
            return atTop(subfolder);
        }
        String path = prefix + Entry.nameOf(subfolder);
        return new GitView(
                top,
                index,
                path + "/",
                ignores(path, true),
                with(subfolder.resolve(".gitignore"), path + "/", nearestFirst));
    }

    /** The top of the checkout, or of the folder if there is none. */
    Path top() {
        return top;
    }

    /** The folder's path from the top, which is empty or ends in {@code /}. */
    String prefix() {
        return prefix;
    }

    GitIndex index() {
        return index;
    }

    /** For a folder, whether it tracks anything beneath it. */
    boolean tracks(Entry entry) {
        String path = prefix + entry.name();
        return index.tracks(path) || (entry.isFolder() && index.tracksBeneath(path + "/"));
    }

    /** For an entry that is not tracked. A worktree inside a checkout is another piece of work. */
    boolean leavesOut(Entry entry) throws IOException {
        return ignores(prefix + entry.name(), entry.isFolder())
                || (entry.isFolder()
                        && GitFolder.isRepository(entry.file())
                        && GitFolder.isRepository(top)
                        && GitFolder.of(entry.file()).isLinkedWorktree());
    }

    /** Whether an ignore file asks for the entry with {@code !}. */
    boolean bringsBack(Entry entry) {
        return !match(prefix + entry.name(), entry.isFolder()).orElse(true);
    }

    private boolean ignores(String path, boolean folder) {
        return ignored || match(path, folder).orElse(false);
    }

    private Optional<Boolean> match(String path, boolean folder) {
        return nearestFirst.stream()
                .map(file -> file.patterns().match(path.substring(file.prefixLength()), folder))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static List<IgnoreFile> with(Path file, String prefix, List<IgnoreFile> above) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return above;
        }
        List<IgnoreFile> files = new ArrayList<>(above);
        try (BufferedReader text =
                Input.of(file.toString(), Files.readAllBytes(file)).lenientReader()) {
            files.add(
                    0, new IgnoreFile(prefix.length(), new Patterns(text.lines().toList())));
        }
        return files;
    }
}
