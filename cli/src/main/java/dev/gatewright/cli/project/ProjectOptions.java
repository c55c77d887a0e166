package dev.gatewright.cli.project;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.project.Project;
import dev.gatewright.project.ProjectFinder;
import java.nio.file.Path;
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
        return finder().find();
    }

    public final ProjectFinder finder() {
        if (noConfig && config != null) {
            throw new InputException("", "--config and --no-config are both given", "keep one");
        }
        ProjectFinder finder = Project.finder(terminal);
        if (noConfig) {
            return finder.noConfig();
        }
        return config == null ? finder : finder.config(config);
    }
}
