package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.text.PathText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;

/** A pattern of paths, matched name by name as a shell does, so that only the folders it leads through are listed. */
final class Glob {
    private static final String ANY_FOLDERS = "**";

    private final Path base;
    private final List<String> names;

    Glob(Path folder, String glob) {
        String folded = PathText.fold(glob);
        String root = PathText.root(folded);
        names = List.of(folded.substring(root.length()).split("/", -1));
        try {
            base = folder.resolve(root);
            names.forEach(this::matcher);
        } catch (IllegalArgumentException malformed) {
            throw new InputException(new Problem(glob, "it is not a valid glob", "close each [ and {"), malformed);
        }
    }

    Stream<Path> files() {
        return expand(base, 0).map(Path::normalize);
    }

    private Stream<Path> expand(Path path, int index) {
        if (index == names.size() && Files.isRegularFile(path)) {
            return Stream.of(path);
        }
        if (!Files.isDirectory(path)) {
            return Stream.empty();
        }
        if (index == names.size()) {
            return Listing.files(path, Integer.MAX_VALUE).stream();
        }
        String name = names.get(index);
        if (name.equals(ANY_FOLDERS)) {
            Stream<Path> deeper = Listing.entries(path).stream()
                    .filter(entry -> Listing.isSearched(entry) && Files.isReadable(entry));
            return Stream.concat(expand(path, index + 1), deeper.flatMap(folder -> expand(folder, index)));
        }
        if (name.chars().noneMatch(c -> "*?[{".indexOf(c) >= 0)) {
            return expand(path.resolve(name), index + 1);
        }
        PathMatcher matcher = matcher(name);
        return Listing.entries(path).stream()
                .filter(entry -> matcher.matches(entry.getFileName()))
                .flatMap(entry -> expand(entry, index + 1));
    }

    private PathMatcher matcher(String name) {
        return base.getFileSystem().getPathMatcher("glob:" + name);
    }
}
