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

    /** Empty if no hook is installed, in the working folder's settings or in the user's own. */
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
        }
        if (!installed.isEmpty() && host == Host.CODEX) {
            caller.note("whether Codex trusts the hooks cannot be seen from here; look with /hooks");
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

    /** Red is judged under this project's config. Green is not, since it could not deliver the declared outputs. */
    private void trySamples(Host host, SettingsFile settings) throws IOException, InterruptedException {
        try (SimulatedHost simulated = new SimulatedHost(caller, settings)) {
            simulated.play(new Sample(host, true, caller.workingFolder().toAbsolutePath()));
            simulated.play(new Sample(host, false, simulated.emptyProject()));
            results.add(new Result(true, settings.file() + ": the red sample was blocked, and the green one let go"));
        } catch (InputException fault) {
            fail(fault);
        }
    }

    private List<Path> filesOf(Host host) {
        Path project = SettingsFile.ofProject(host, caller.workingFolder());
        Stream<Path> local =
                host == Host.CLAUDE_CODE ? Stream.of(project.resolveSibling("settings.local.json")) : Stream.of();
        // In the user's home, the project's file is the user's too.
        Set<Path> seen = new HashSet<>();
        return Stream.concat(Stream.of(project, SettingsFile.ofUser(host, caller)), local)
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .toList();
    }

    private void fail(InputException fault) {
        results.add(new Result(false, fault.problems().get(0).toString()));
    }
}
