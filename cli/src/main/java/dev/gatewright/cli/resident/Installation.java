package dev.gatewright.cli.resident;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The files that this process runs from: the launcher as it was called, through any link, the jars and Java. */
public final class Installation {
    private final List<Path> files = new ArrayList<>();
    private final List<Object> atStart;

    public Installation(Path launcher, Path home) throws IOException {
        files.add(launcher);
        files.add(Path.of(System.getProperty("java.home"), "lib", "modules"));
        try (Stream<Path> folderAndJars = Files.walk(home.resolve("lib"))) {
            folderAndJars.forEach(files::add);
        }
        atStart = state();
    }

    boolean hasChanged() {
        try {
            return !state().equals(atStart);
        } catch (IOException removed) {
            return true;
        }
    }

    private List<Object> state() throws IOException {
        List<Object> state = new ArrayList<>();
        for (Path file : files) {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            state.add(List.of(Objects.requireNonNull(now.fileKey()), now.size(), now.lastModifiedTime()));
        }
        return state;
    }
}
