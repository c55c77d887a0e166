package dev.gatewright.cli.project;

import dev.gatewright.Gates;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that chooses a pack. {@link SetupOptions} adds how to judge with it. */
public class PackOptions extends ProjectOptions {
    @Option(
            names = "--rules",
            paramLabel = "DIR",
            description = "A whole pack, as a folder or an archive, in place of the built-in one.")
    @Nullable
    Path rules;

    @Option(
            names = "--add-rules",
            paramLabel = "DIR",
            description = "More gates or extensions, as a folder or an archive.")
    List<Path> addedRules = new ArrayList<>();

    @Option(names = "--stop-pack", description = "Work on the pack that answers an agent's stop, and not on the gates.")
    boolean stopPack;

    public PackOptions(Terminal terminal) {
        super(terminal);
    }

    /** For the project of the working folder. */
    public final Gates.Builder gates() {
        return gates(project());
    }

    public Gates.Builder gates(Project project) {
        Gates.Builder gates = stopPack ? stopGates(project) : ordinaryGates(project);
        if (rules != null) {
            gates.rules(rules);
        }
        addedRules.forEach(gates::addRules);
        return gates;
    }

    /** The pack that answers an agent's stop, which takes the settings {@code agent-stop.*}. */
    public Gates.Builder stopGates(Project project) {
        return project.stopGates();
    }

    Gates.Builder ordinaryGates(Project project) {
        return rules == null ? project.gates() : project.gates(rules);
    }
}
