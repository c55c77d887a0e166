package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files that may be reports. */
final class Listing {
    private static final Set<String> NOT_SEARCHED = Set.of(".git", ".gatewright", "node_modules");

    private Listing() {}

    /** The files in and beneath a folder, sorted. Links to folders are not entered, except the first. */
    static List<Path> files(Path folder, int depth) {
        List<Path> files = new ArrayList<>();
        for (Path entry : entries(folder)) {
            if (Files.isRegularFile(entry)) {
                files.add(entry);
            } else if (depth > 1 && isSearched(entry)) {
                files.addAll(files(entry, depth - 1));
            }
        }
        return files;
    }

    static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    static boolean isSearched(Path entry) {
        return Files.isDirectory(entry)
                && !Files.isSymbolicLink(entry)
                && !NOT_SEARCHED.contains(String.valueOf(entry.getFileName()));
    }
}
