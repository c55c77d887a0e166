package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Adds Gatewright's hooks to a host's settings, and removes them. All else in the file stays as it is. */
public final class Installer {
    private final Host host;
    private final Path file;

    private Installer(Host host, Path file) {
        this.host = host;
        this.file = file;
    }

    /** For the settings in a project's folder. */
    public static Installer ofProject(Host host, Path root) {
        return new Installer(
                host, root.resolve(host.description().projectFile()).normalize());
    }

    /** For the user's own settings, which hold in every project. */
    public static Installer ofUser(Host host, Caller caller) {
        return new Installer(host, host.description().userFile(caller));
    }

    /** The settings file. It need not exist yet. */
    public Path file() {
        return file;
    }

    /**
     * Adds hooks that call {@code gatewright} on the PATH, in place of any that were added before.
     *
     * @return false if they were there already
     * @throws InputException if the file is not plain JSON, or cannot be written
     */
    public boolean install() {
        return new SettingsFile(host, file).replaceHooks(List.of(Hook.Command.atStop(host, "gatewright")));
    }

    /** As {@link #install()}, with hooks that call this launcher. */
    public boolean install(Path launcher) {
        String word = "'" + launcher.toAbsolutePath().normalize().toString().replace("'", "'\\''") + "'";
        return new SettingsFile(host, file).replaceHooks(List.of(Hook.Command.atStop(host, word)));
    }

    /** What the person must still do before the host runs a hook that is new, as a sentence with no full stop. */
    public Optional<String> lastStep() {
        return host.description().lastStep();
    }

    /** Removes the hooks that were added. False if there were none. */
    public boolean remove() {
        return new SettingsFile(host, file).replaceHooks(List.of());
    }
}
