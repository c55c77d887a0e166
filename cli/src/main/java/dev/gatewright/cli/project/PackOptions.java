package dev.gatewright.cli.project;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.run.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that chooses a pack. {@link SetupOptions} adds how to judge with it. */
public class PackOptions extends ProjectOptions {
    @Option(names = "--rules", paramLabel = "DIR", description = "A whole pack, in place of the built-in one.")
    @Nullable
    Path rules;

    @Option(names = "--add-rules", paramLabel = "DIR", description = "More gates, beside those of the pack.")
    List<Path> addedRules = new ArrayList<>();

    @Option(names = "--stop-pack", description = "Work on the pack that answers an agent's stop, and not on the gates.")
    boolean stopPack;

    public PackOptions(Terminal terminal) {
        super(terminal);
    }

    /** For the project of the working folder. */
    public final Setup setup() {
        return setup(project());
    }

    public Setup setup(Project project) {
        Setup setup = stopPack ? stopSetup(project) : gatesSetup(project);
        if (rules != null) {
            setup.rules(rules);
        }
        addedRules.forEach(setup::addRules);
        return setup;
    }

    /** Of the pack that answers an agent's stop, which takes the settings {@code agent-stop.*}. */
    public Setup stopSetup(Project project) {
        Setup setup = new Setup();
        setup.sidePack(StopPack.NAME);
        project.config().applyToStopPack(setup);
        return setup;
    }

    Setup gatesSetup(Project project) {
        Setup setup = new Setup();
        project.config().applyTo(setup, rules != null);
        return setup;
    }
}
