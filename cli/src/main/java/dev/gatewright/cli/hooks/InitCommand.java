package dev.gatewright.cli.hooks;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.hooks.Host;
import dev.gatewright.hooks.Installer;
import dev.gatewright.text.SafeText;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Add the hooks to an agent host's settings in this folder.")
public final class InitCommand implements Callable<Integer> {
    private static final String PROGRAM = "gatewright";

    private final Terminal terminal;

    @Parameters(paramLabel = "HOST", description = "One of claude-code, codex, gemini, copilot, qwen.")
    String hostName = "";

    @Option(names = "--undo", description = "Remove what init added.")
    boolean undo;

    @Option(names = "--user", description = "Use your own settings, for every project.")
    boolean user;

    @Option(
            names = "--launcher",
            paramLabel = "FILE",
            description = "The program to call. Default: gatewright if it is on the PATH, or else this one.")
    @Nullable
    Path launcher;

    InitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws URISyntaxException {
        Host host = Host.named(hostName);
        Installer installer =
                user ? Installer.ofUser(host, terminal) : Installer.ofProject(host, terminal.workingFolder());
        Path file = installer.file();
        if (undo) {
            say(installer.remove() ? "Removed the hooks from " + file : "Nothing to remove from " + file);
            return 0;
        }
        // The bare name where it will do, since a project's settings are shared with people whose paths differ.
        boolean changed = (launcher == null && isOnPath()) ? installer.install() : installer.install(program());
        say(changed ? "Added the hooks to " + file : "The hooks are already in " + file);
        if (changed) {
            installer.lastStep().ifPresent(this::say);
        }
        say("Check them with `gatewright doctor`");
        return 0;
    }

    private void say(String sentence) {
        terminal.out().println(SafeText.line(sentence) + ".");
    }

    private Path program() throws URISyntaxException {
        Path program =
                (launcher == null ? ownLauncher() : launcher).toAbsolutePath().normalize();
        if (!isProgram(program)) {
            throw new InputException(
                    program.toString(), "there is no such program", "name the launcher with --launcher");
        }
        return program;
    }

    private boolean isOnPath() {
        return Stream.of(terminal.variable("PATH").orElse("").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, PROGRAM))
                .anyMatch(program -> program.isAbsolute() && isProgram(program));
    }

    /** A distribution has bin/ beside lib/. */
    private static Path ownLauncher() throws URISyntaxException {
        return Path.of(InitCommand.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolve("../../bin/" + PROGRAM);
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
