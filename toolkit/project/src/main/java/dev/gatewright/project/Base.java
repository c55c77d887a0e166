package dev.gatewright.project;

import dev.gatewright.adapters.workspace.GitBase;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The commit that a pull request is judged against, and whose config and gates are in force.
 *
 * @param name the revision as it was typed
 */
record Base(String name, String commit, Path root, Map<String, Optional<Path>> copies) {
    static Base of(Path root, String revision) {
        try (GitBase git = GitBase.of(root, revision)) {
            return new Base(revision, git.commit(), root, new ConcurrentHashMap<>());
        }
    }

    Config config() {
        try (GitBase git = GitBase.of(root, commit)) {
            byte[] config = git.filesIn(Project.FOLDER).get("config.yaml");
            return config == null
                    ? Config.none(this::folder)
                    : Config.read(Input.of(name + ":" + Project.CONFIG, config), root, this::folder);
        }
    }

    /** A copy of a folder or a file as the base has it, which lasts as long as this process. One outside the repository is itself. */
    private Optional<Path> folder(String path) {
        Path folder = root.resolve(path).toAbsolutePath().normalize();
        if (WorkingFolder.checkoutOf(root).filter(folder::startsWith).isEmpty()) {
            return Optional.of(folder).filter(Files::exists);
        }
        return copies.computeIfAbsent(
                root.toAbsolutePath().normalize().relativize(folder).toString(), this::copy);
    }

    private Optional<Path> copy(String path) {
        try (GitBase git = GitBase.of(root, commit)) {
            Map<String, byte[]> files =
                    git.file(path).map(bytes -> Map.of("", bytes)).orElseGet(() -> git.filesIn(path));
            if (files.isEmpty()) {
                return Optional.empty();
            }
            Path temporary = Files.createTempDirectory("gatewright-base");
            // A folder that holds one gate gives it its name.
            Path copy = temporary.resolve(String.valueOf(
                    root.resolve(path).toAbsolutePath().normalize().getFileName()));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = copy.resolve(file.getKey()).normalize();
                if (target.startsWith(copy)) {
                    Files.createDirectories(Objects.requireNonNull(target.getParent()));
                    Files.write(target, file.getValue());
                }
            }
            try (Stream<Path> made = Files.walk(temporary)) {
                made.forEach(each -> each.toAbsolutePath().toFile().deleteOnExit());
            }
            return Optional.of(copy);
        } catch (IOException failure) {
            throw InputException.unwritable(System.getProperty("java.io.tmpdir"), failure);
        }
    }
}
