package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;

/**
 * One name in a folder; a link is not followed. Java decodes file names by the locale, and loses letters under {@code
 * LANG=C}. A URI carries a name's bytes, so names beyond ASCII go through one.
 */
record Entry(Path file, String name, BasicFileAttributes attributes) {
    /** A folder's entries, in an order that is the same on every system. */
    static List<Entry> list(Path folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                try {
                    entries.add(new Entry(
                            file,
                            nameOf(file),
                            Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)));
                } catch (NoSuchFileException justDeleted) {
                    // It is no longer an entry.
                }
            }
        } catch (DirectoryIteratorException failure) {
            throw failure.getCause();
        }
        entries.sort(Comparator.comparing(Entry::name).thenComparing(Entry::file));
        return entries;
    }

    static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.chars().allMatch(c -> c < 0x80 && c != '?')) {
            return name;
        }
        String path = file.toUri().getPath().replaceFirst("/$", "");
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** @throws IllegalArgumentException if no file on this system can have the path */
    static Path resolve(Path folder, String path) {
        try {
            return folder.resolve(path);
        } catch (InvalidPathException beyondTheLocale) {
            String escaped = HexFormat.of().withPrefix("%").formatHex(path.getBytes(UTF_8));
            String base = path.startsWith("/") ? "file://" : folder.toUri().toString();
            return Path.of(URI.create(base + escaped.replace("%2f", "/")));
        }
    }

    boolean isFolder() {
        return attributes.isDirectory();
    }
}
