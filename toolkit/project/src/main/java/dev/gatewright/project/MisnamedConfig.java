package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A config that was saved under nearly its name. Passing over it would silently drop the gates that it requires. */
final class MisnamedConfig {
    private static final Pattern NEARLY = Pattern.compile("(?i)config\\.ya?ml(?:\\.txt)?");

    private MisnamedConfig() {}

    /** Refuses a project that has such a file and no real config. */
    static void refuseIn(Path root) {
        Path folder = root.resolve(Project.FOLDER).normalize();
        if (!Files.isDirectory(folder) || Files.exists(root.resolve(Project.CONFIG), LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        Optional<Path> misnamed;
        try (Stream<Path> files = Files.list(folder)) {
            misnamed = files.filter(file ->
                            NEARLY.matcher(String.valueOf(file.getFileName())).matches())
                    .sorted()
                    .findFirst();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
        if (misnamed.isPresent()) {
            throw new InputException(
                    misnamed.get().toString(), "a config is not read under this name", "rename it to config.yaml");
        }
    }
}
