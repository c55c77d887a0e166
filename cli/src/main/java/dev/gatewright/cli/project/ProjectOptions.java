package dev.gatewright.cli.project;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin that finds the project and its config. {@link SetupOptions} adds the choice of rules. */
public class ProjectOptions {
    private final Terminal terminal;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The config file. Default: the nearest .gatewright/config.yaml.")
    @Nullable
    Path config;

    @Option(names = "--no-config", description = "Read no config file.")
    boolean noConfig;

    public ProjectOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The project of the working folder. Each call reads the config afresh. */
    public final Project project() {
        return project(terminal.folder());
    }

    /** The project of another folder, such as the one that an agent host names. */
    public final Project project(Path folder) {
        Path start = folder.toAbsolutePath().normalize();
        Path root = terminal.shortest(nearest(start, Project.FOLDER).orElse(start));
        return new Project(root, config(start, root));
    }

    private Config config(Path start, Path root) {
        if (noConfig) {
            if (config != null) {
                throw new InputException("", "--config and --no-config are both given", "keep one");
            }
            return Config.none();
        }
        if (config == null) {
            MisnamedConfig.refuseIn(root);
            return nearest(start, Project.CONFIG)
                    .map(base -> Config.read(terminal.shortest(base.resolve(Project.CONFIG)), terminal.shortest(base)))
                    .orElseGet(Config::none);
        }
        Path folder = config.toAbsolutePath().resolve("..").normalize();
        return Config.read(
                config,
                terminal.shortest(
                        folder.endsWith(Project.FOLDER) ? folder.resolve("..").normalize() : folder));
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
