package dev.gatewright.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The checkout's files, and copies of them. */
public final class Folders {
    public static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    private static final Set<String> GENERATED = Set.of("target", "node_modules", "__pycache__", ".gatewright");

    private Folders() {}

    /** In order, and without what a build or a run leaves behind. */
    public static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !isGenerated(folder.relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    public static void copy(Path from, Path to) throws IOException {
        for (Path file : filesIn(from)) {
            Path copy = to.resolve(from.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** The SHA-256 of its files' bytes, one after another. */
    public static String digestOf(Path folder) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (Path file : filesIn(folder)) {
            digest.update(Files.readAllBytes(file));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    public static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static boolean isGenerated(Path file) {
        return StreamSupport.stream(file.spliterator(), false).anyMatch(name -> GENERATED.contains(name.toString()));
    }
}
