package dev.gatewright.adapters.orchestrators.internal;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder of a run, in which any file may have been compressed to {@code <name>.gz}. It need not exist. */
public record Folder(Path path) {
    private static final String GZIP = ".gz";

    /** The folder that the input is, unless it is a file. */
    public static Optional<Folder> of(Input input) {
        return input.path().filter(Files::isDirectory).map(Folder::new);
    }

    /** The folder at a recorded path, if this machine has it. */
    public static Optional<Folder> at(String path) {
        return resolve(Path.of(""), path).filter(Files::isDirectory).map(Folder::new);
    }

    /** The folder that the input must be. */
    public static Folder ofRun(Input input, String usualPlace) {
        return of(input)
                .orElseThrow(() -> new InputException(
                        input.name(),
                        "it is a file, where the folder of a run is needed",
                        "name `" + usualPlace + "`"));
    }

    public boolean has(String name) {
        return file(name).isPresent();
    }

    public Folder folder(String name) {
        return new Folder(path.resolve(name));
    }

    public Optional<Input> file(String name) {
        return Stream.of(name, name + GZIP)
                .flatMap(spelling -> resolve(path, spelling).stream())
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Input::of);
    }

    /** A file without which the run cannot be judged. */
    public Input require(String name) {
        return file(name)
                .orElseThrow(() -> new InputException(
                        path.toString(), "it has no `" + name + "`", "name the folder of one whole run"));
    }

    /** The names in it, sorted and without {@code .gz}. */
    public List<String> names() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.map(Folder::plainName).distinct().sorted().toList();
        } catch (IOException failure) {
            throw InputException.unreadable(path.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw InputException.unreadable(path.toString(), new IOException(failure.getMessage(), failure));
        }
    }

    /** A name that was recorded on another system need not be a valid one here. */
    private static Optional<Path> resolve(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException invalid) {
            return Optional.empty();
        }
    }

    private static String plainName(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(GZIP) ? name.substring(0, name.length() - GZIP.length()) : name;
    }
}
