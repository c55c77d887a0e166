package dev.gatewright.hooks;

import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * All that is particular to one host's hooks. The defaults are Claude Code's, which the others have mostly copied. Its
 * {@link Sample} is in the resources, under the host's id.
 */
interface HostDescription {
    /** The settings that {@code init} writes, from a project's folder. */
    String projectFile();

    /** The settings that {@code init --user} writes. */
    Path userFile(Caller caller);

    /** The variables that tell a hook its project's folder. */
    List<String> projectVariables();

    /** How long a hook that names no timeout may take. */
    Duration usualTimeout();

    /** All the settings that may hold hooks, from the weakest to the strongest. */
    default List<Path> settingsFiles(Caller caller) {
        return List.of(
                userFile(caller), caller.workingFolder().resolve(projectFile()).normalize());
    }

    /** The event at the end of a turn. */
    default String stopEvent() {
        return "Stop";
    }

    /** What a timeout of 1 means. */
    default Duration timeUnit() {
        return Duration.ofSeconds(1);
    }

    default HookSyntax syntax() {
        return HookSyntax.GROUPED;
    }

    /** The hooks file of Gatewright's plugin, if that is installed and switched on for the caller's folder. */
    default Optional<Path> pluginHooks(Caller caller) {
        return Optional.empty();
    }

    /** What the person must still do before the host runs a new hook. Nothing outside the host shows whether it is done. */
    default Optional<String> lastStep() {
        return Optional.empty();
    }

    /** Whether hooks that Gatewright 0.1.0 installed log its payloads, which stand in for a missing transcript. */
    default boolean isLogged() {
        return false;
    }

    /** The folder that a variable names, or else the one of that name in the user's home. */
    static Path userFolder(Caller caller, String variable, String inHome) {
        String home = caller.variable("HOME").orElseGet(() -> System.getProperty("user.home"));
        return caller.variable(variable)
                .map(caller.workingFolder()::resolve)
                .orElseGet(() -> caller.workingFolder().resolve(home).resolve(inHome))
                .normalize();
    }
}
