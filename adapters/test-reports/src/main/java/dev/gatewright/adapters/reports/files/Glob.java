package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.text.PathText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A pattern of paths, matched name by name as a shell does, so that only the folders it leads through are listed. */
final class Glob {
    private static final String ANY_FOLDERS = "**";

    /** The JDK's matcher tries every place for each star. */
    private static final int MAX_STARS = 8;

    private final Path base;
    private final List<String> names;

    Glob(Path folder, String glob) {
        String folded = PathText.fold(glob);
        String root = PathText.root(folded);
        names = withoutRepeats(folded.substring(root.length()).split("/", -1));
        try {
            base = folder.resolve(root);
            names.forEach(name -> check(name, glob));
        } catch (InvalidPathException impossible) {
            Problem problem = new Problem(glob, "no file here can have that name", "remove its unusual characters");
            throw new InputException(problem, impossible);
        } catch (IllegalArgumentException malformed) {
            throw new InputException(new Problem(glob, "it is not a valid glob", "close each [ and {"), malformed);
        }
    }

    /** A star after a star matches nothing more, and multiplies the work. */
    private static List<String> withoutRepeats(String[] given) {
        List<String> names = new ArrayList<>();
        for (int index = 0; index < given.length; index++) {
            if (!given[index].equals(ANY_FOLDERS)) {
                names.add(given[index].replaceAll("\\*++", "*"));
            } else if (index == 0 || !given[index - 1].equals(ANY_FOLDERS)) {
                names.add(ANY_FOLDERS);
            }
        }
        return List.copyOf(names);
    }

    private void check(String name, String glob) {
        if (isLiteral(name)) {
            Path unused = base.resolve(name);
        } else if (name.chars().filter(next -> next == '*').count() > MAX_STARS) {
            throw new InputException(
                    glob, "one name in it has more than " + MAX_STARS + " stars", "give it as several globs");
        } else {
            matcher(name);
        }
    }

    private static boolean isLiteral(String name) {
        return name.chars().noneMatch(next -> "*?[{".indexOf(next) >= 0);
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
        if (isLiteral(name)) {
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
