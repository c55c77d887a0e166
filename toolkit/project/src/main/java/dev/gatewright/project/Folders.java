package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Deletes what Gatewright keeps. */
final class Folders {
    private Folders() {}

    /** A file, or a folder with all that is in it. It follows no link, and gives the bytes that it freed. */
    static long delete(Path path) {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        try (Stream<Path> all = Files.walk(path)) {
            long bytes = 0;
            for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                bytes += Files.isRegularFile(each, LinkOption.NOFOLLOW_LINKS) ? Files.size(each) : 0;
                Files.deleteIfExists(each);
            }
            return bytes;
        } catch (IOException failure) {
            throw InputException.unwritable(path.toString(), failure);
        }
    }
}
