package dev.gatewright.project;

import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a project, and reads its config afresh each time. Once its choices are made, any thread may use it. */
public final class ProjectFinder {
    private static final int STICKY_AND_OPEN = 01002;

    private final Caller caller;
    private @Nullable Path configFile;
    private boolean readsConfig = true;
    private @Nullable Path journal;
    private @Nullable String base;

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
     * Takes the change since the merge base of {@code HEAD} and this git revision, as for a pull request. The config and
     * the gates then come from that commit, so that a change cannot choose how it is judged.
     */
    public ProjectFinder base(String revision) {
        base = revision;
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
        Path root = shortest(
                nearest(start, Project.FOLDER).or(() -> repositoryAround(start)).orElse(start));
        Base commit = base == null ? null : Base.of(root, base);
        return new Project(caller, root, readConfig(start, root, commit), journal, commit);
    }

    /** A repository of a user's settings, in their home, is no project. */
    private Optional<Path> repositoryAround(Path folder) {
        return WorkingFolder.checkoutOf(folder)
                .filter(top -> top.equals(folder) || !isShared(top))
                .filter(top -> caller.variable("HOME")
                        .map(Path::of)
                        .filter(top::equals)
                        .isEmpty());
    }

    private Config readConfig(Path start, Path root, @Nullable Base commit) {
        if (!readsConfig) {
            return Config.none(folder -> Optional.empty());
        }
        if (configFile != null) {
            Path folder = configFile.toAbsolutePath().resolve("..").normalize();
            return read(
                    configFile,
                    shortest(
                            folder.endsWith(Project.FOLDER)
                                    ? folder.resolve("..").normalize()
                                    : folder));
        }
        if (commit != null) {
            return commit.config();
        }
        MisnamedConfig.refuseIn(root);
        return nearest(start, Project.CONFIG)
                .map(folder -> read(shortest(folder.resolve(Project.CONFIG)), shortest(folder)))
                .orElseGet(() -> Config.none(Config.foldersIn(root)));
    }

    private static Config read(Path file, Path folder) {
        return Config.read(Input.of(file), folder, Config.foldersIn(folder));
    }

    /** The same file by the name that reads best in a message: from the working folder, if it lies there. */
    private Path shortest(Path absolute) {
        Path working = caller.workingFolder().toAbsolutePath();
        if (!absolute.startsWith(working)) {
            return absolute;
        }
        return caller.workingFolder().resolve(absolute.equals(working) ? Path.of(".") : working.relativize(absolute));
    }

    /** The nearest folder that holds this name. The search ends at the top of a git repository, and below a shared folder. */
    private static Optional<Path> nearest(Path start, String name) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (!folder.equals(start) && isShared(folder)) {
                break;
            }
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                return Optional.of(folder);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Anyone may leave a config or a {@code .git} in a folder such as {@code /tmp}, and a config can run commands. */
    private static boolean isShared(Path folder) {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("unix") || !Files.isDirectory(folder)) {
            return false;
        }
        try {
            return ((Integer) Files.getAttribute(folder, "unix:mode") & STICKY_AND_OPEN) == STICKY_AND_OPEN;
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }
}
