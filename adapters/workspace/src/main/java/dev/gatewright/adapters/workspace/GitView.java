package dev.gatewright.adapters.workspace;

import dev.gatewright.internal.text.Encodings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One folder as git sees it: the {@code .gitignore} files in force there, and the files that are tracked all the same. */
final class GitView {
    /** A {@code .gitignore}, and how much of a path from the top is its folder. */
    private record IgnoreFile(int prefixLength, Patterns patterns) {}

    private final GitIndex index;
    private final String prefix;
    private final boolean ignored;
    private final List<IgnoreFile> nearestFirst;

    private GitView(GitIndex index, String prefix, boolean ignored, List<IgnoreFile> nearestFirst) {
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
        Path top = folder;
        while (top != null && !GitIndex.isRepository(top)) {
            top = top.getParent();
        }
        if (top == null || top.equals(folder)) {
            return atTop(folder);
        }
        GitView view = atTop(top);
        Path reached = top;
        for (Path name : top.relativize(folder)) {
            reached = reached.resolve(name);
            view = view.enter(reached);
        }
        return !view.ignored && view.index.tracksBeneath(view.prefix) ? view : atTop(folder);
    }

    private static GitView atTop(Path folder) throws IOException {
        return new GitView(GitIndex.of(folder), "", false, ignoreFiles(folder, "", List.of()));
    }

    GitView enter(Path subfolder) throws IOException {
        if (GitIndex.isRepository(subfolder)) {
            return atTop(subfolder);
        }
        String path = prefix + Entry.nameOf(subfolder);
        return new GitView(index, path + "/", ignores(path, true), ignoreFiles(subfolder, path + "/", nearestFirst));
    }

    boolean leavesOut(Entry entry) {
        String path = prefix + entry.name();
        return ignores(path, entry.isFolder()) && !index.tracks(path) && !index.tracksBeneath(path + "/");
    }

    private boolean ignores(String path, boolean folder) {
        return ignored
                || nearestFirst.stream()
                        .map(file -> file.patterns().match(path.substring(file.prefixLength()), folder))
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElse(false);
    }

    private static List<IgnoreFile> ignoreFiles(Path folder, String prefix, List<IgnoreFile> above) throws IOException {
        Path file = folder.resolve(".gitignore");
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return above;
        }
        List<IgnoreFile> files = new ArrayList<>(above);
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader text = Encodings.decode(bytes, CodingErrorAction.REPLACE)) {
            files.add(
                    0, new IgnoreFile(prefix.length(), new Patterns(text.lines().toList())));
        }
        return files;
    }
}
