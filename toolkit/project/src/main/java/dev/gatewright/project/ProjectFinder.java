package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a project, and reads its config afresh each time. Once its choices are made, any thread may use it. */
public final class ProjectFinder {
    private final Caller caller;
    private @Nullable Path configFile;
    private boolean readsConfig = true;
    private @Nullable Path journal;

    ProjectFinder(Caller caller) {
        this.caller = caller;
    }

    /** This config file, in place of the nearest {@code .gatewright/config.yaml}. */
    public ProjectFinder config(Path file) {
        configFile = file;
        readsConfig = true;
        return this;
    }

    /** No config file at all. */
    public ProjectFinder noConfig() {
        readsConfig = false;
        return this;
    }

    /** This journal, in place of {@code .gatewright/journal.jsonl}. */
    public ProjectFinder journal(Path file) {
        journal = file;
        return this;
    }

    /**
     * The project of the caller's working folder.
     *
     * @throws InputException if its config is refused
     */
    public Project find() {
        return find(Path.of(""));
    }

    /** The project of another folder, such as the one that an agent host names. */
    public Project find(Path folder) {
        Path start = caller.workingFolder().resolve(folder).toAbsolutePath().normalize();
        Path root = shortest(nearest(start, Project.FOLDER).orElse(start));
        return new Project(caller, root, readsConfig ? readConfig(start, root) : Config.none(), journal);
    }

    private Config readConfig(Path start, Path root) {
        if (configFile == null) {
            MisnamedConfig.refuseIn(root);
            return nearest(start, Project.CONFIG)
                    .map(base -> Config.read(shortest(base.resolve(Project.CONFIG)), shortest(base)))
                    .orElseGet(Config::none);
        }
        Path folder = configFile.toAbsolutePath().resolve("..").normalize();
        return Config.read(
                configFile,
                shortest(folder.endsWith(Project.FOLDER) ? folder.resolve("..").normalize() : folder));
    }

    /** The same file by the name that reads best in a message: from the working folder, if it lies there. */
    private Path shortest(Path absolute) {
        Path working = caller.workingFolder().toAbsolutePath();
        if (!absolute.startsWith(working)) {
            return absolute;
        }
        return caller.workingFolder().resolve(absolute.equals(working) ? Path.of(".") : working.relativize(absolute));
    }

    /** The nearest folder that holds this name. The search ends at the top of a git repository. */
    private static Optional<Path> nearest(Path start, String name) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                return Optional.of(folder);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return Optional.empty();
    }
}
