package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.project.Caller;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs a host's installed hooks on a red and a green sample, as the host would. Those are commands from the settings of
 * the caller's working folder, so use it only where they are trusted.
 */
public final class Doctor {
    private final Caller caller;
    private final List<Result> results = new ArrayList<>();

    /** What was found about one settings file. Immutable. */
    public static final class Result {
        private final boolean works;
        private final String text;

        private Result(boolean works, String text) {
            this.works = works;
            this.text = text;
        }

        /** Whether its hooks blocked the red sample, and let the green one go. */
        public boolean works() {
            return works;
        }

        /** The file, and what was seen. For a fault, also its fix. */
        public String text() {
            return text;
        }
    }

    private Doctor(Caller caller) {
        this.caller = caller;
    }

    /** Empty if no hook is installed: in the working folder's settings, in the user's own, or as a plugin. */
    public static List<Result> examine(Host host, Caller caller) throws InterruptedException {
        Doctor doctor = new Doctor(caller);
        try {
            doctor.examine(host);
        } catch (IOException failure) {
            throw new InputException(
                    new Problem(
                            "",
                            "cannot try the hooks: " + failure.getMessage(),
                            "check that there is a shell, and room for temporary files"),
                    failure);
        }
        return List.copyOf(doctor.results);
    }

    private void examine(Host host) throws IOException, InterruptedException {
        List<SettingsFile> installed = new ArrayList<>();
        List<Path> disabling = new ArrayList<>();
        for (Path file : filesOf(host)) {
            try {
                SettingsFile settings = new SettingsFile(host, file);
                if (!settings.hooks().isEmpty()) {
                    installed.add(settings);
                }
                if (settings.disablesHooks()) {
                    disabling.add(file);
                }
            } catch (InputException unreadable) {
                passOver(file, unreadable);
            }
        }
        for (SettingsFile settings : installed) {
            trySamples(host, settings);
        }
        if (!installed.isEmpty()) {
            disabling.forEach(
                    file -> fail(new InputException(file.toString(), "it turns all hooks off", "turn them on")));
            host.description().lastStep().ifPresent(step -> caller.note(step + ", which cannot be seen from here"));
        }
        if (installed.size() > 1) {
            caller.warn(host.id() + " has the hook in " + installed.size()
                    + " places, and may judge each stop as often; keep one");
        }
    }

    /** Settings that cannot be read are a fault only if they may hold a hook: a host may allow comments in them. */
    private void passOver(Path file, InputException unreadable) throws IOException {
        boolean opens = Files.isRegularFile(file) && Files.isReadable(file);
        if (opens && !Files.readString(file, StandardCharsets.ISO_8859_1).contains("gatewright")) {
            caller.warn(unreadable.problems().get(0).toString());
        } else {
            fail(unreadable);
        }
    }

    private void trySamples(Host host, SettingsFile settings) throws IOException, InterruptedException {
        List<Hook> atStop = settings.hooks().stream()
                .filter(hook -> hook.event().equals(host.stopEvent()))
                .toList();
        if (atStop.isEmpty()) {
            fail(new InputException(
                    settings.file().toString(),
                    "there is no " + host.stopEvent() + " hook",
                    "run `gatewright init` again"));
        }
        for (Hook hook : atStop) {
            try (SimulatedHost simulated = new SimulatedHost(host, caller, settings.file(), hook)) {
                simulated.playSamples();
                results.add(
                        new Result(true, settings.file() + ": the red sample was blocked, and the green one let go"));
            } catch (InputException fault) {
                fail(fault);
            }
        }
    }

    private List<Path> filesOf(Host host) {
        HostDescription description = host.description();
        // In the user's home, the project's file is the user's too.
        Set<Path> seen = new HashSet<>();
        return Stream.concat(description.settingsFiles(caller).stream(), description.pluginHooks(caller).stream())
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .toList();
    }

    private void fail(InputException fault) {
        results.add(new Result(false, fault.problems().get(0).toString()));
    }
}
