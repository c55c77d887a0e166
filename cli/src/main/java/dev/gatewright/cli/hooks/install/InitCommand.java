package dev.gatewright.cli.hooks.install;

import dev.gatewright.cli.hooks.Host;
import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    @Parameters(paramLabel = "HOST", description = "One of claude-code, codex, gemini.")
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
        Path file = user ? SettingsFile.ofUser(host, terminal) : SettingsFile.ofProject(host, terminal.path(""));
        SettingsFile settings = new SettingsFile(host, file);
        if (undo) {
            say(settings.replaceHooks(List.of()) ? "Removed the hooks from " + file : "Nothing to remove from " + file);
            return 0;
        }
        boolean changed = settings.replaceHooks(Hook.allFor(host, launcherWord()));
        say(changed ? "Added the hooks to " + file : "The hooks are already in " + file);
        if (changed && host == Host.CODEX) {
            say("Codex skips them until you trust them with /hooks");
        }
        say("Check them with `gatewright doctor`");
        return 0;
    }

    private void say(String sentence) {
        terminal.out().println(SafeText.line(sentence) + ".");
    }

    /** The bare name where it will do, since a project's settings are shared with people whose paths differ. */
    private String launcherWord() throws URISyntaxException {
        if (launcher == null && isOnPath()) {
            return PROGRAM;
        }
        Path program =
                (launcher == null ? ownLauncher() : launcher).toAbsolutePath().normalize();
        if (!isProgram(program)) {
            throw new InputException(
                    program.toString(), "there is no such program", "name the launcher with --launcher");
        }
        return "'" + program.toString().replace("'", "'\\''") + "'";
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
