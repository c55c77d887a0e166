package dev.gatewright.cli.hooks.install;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.hooks.Host;
import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.cli.terminal.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "doctor",
        description = "Run the installed hooks on a red and a green sample, and say what is wrong.",
        footer =
                "%nIt runs the commands in this folder's settings, as the host would. Use it only where you trust them.")
public final class DoctorCommand implements Callable<Integer> {
    private final Terminal terminal;
    private int working;
    private int broken;

    @Parameters(paramLabel = "HOST", arity = "0..1", description = "One of claude-code, codex, gemini. Default: all.")
    @Nullable
    String hostName;

    DoctorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (Host host : hostName == null ? List.of(Host.values()) : List.of(Host.named(hostName))) {
            examine(host);
        }
        if (working + broken == 0) {
            throw new InputException(
                    "",
                    "no hook is installed, in this folder's settings or in your own",
                    "run `gatewright init " + (hostName == null ? "HOST" : hostName) + "`");
        }
        return broken == 0 ? 0 : ExitCode.UNDECIDED;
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
                passOver(host, file, unreadable);
            }
        }
        for (SettingsFile settings : installed) {
            rehearse(host, settings);
        }
        if (!installed.isEmpty()) {
            disabling.forEach(
                    file -> fail(host, new InputException(file.toString(), "it turns all hooks off", "turn them on")));
        }
        if (!installed.isEmpty() && host == Host.CODEX) {
            terminal.note("whether Codex trusts the hooks cannot be seen from here; look with /hooks");
        }
    }

    /** Settings that cannot be read are a fault only if they may hold a hook: a host may allow comments in them. */
    private void passOver(Host host, Path file, InputException unreadable) throws IOException {
        boolean opens = Files.isRegularFile(file) && Files.isReadable(file);
        if (opens && !Files.readString(file, StandardCharsets.ISO_8859_1).contains("gatewright")) {
            terminal.warn(unreadable.problems().get(0).toString());
        } else {
            fail(host, unreadable);
        }
    }

    /** Red is judged under this project's config. Green is not, since it could not deliver the declared outputs. */
    private void rehearse(Host host, SettingsFile settings) throws IOException, InterruptedException {
        try (Rehearsal rehearsal = new Rehearsal(terminal, settings)) {
            rehearsal.play(new Sample(host, true, terminal.folder()));
            rehearsal.play(new Sample(host, false, rehearsal.emptyProject()));
            working++;
            say(Style.GREEN, "ok  ", host, settings.file() + ": the red sample was blocked, and the green one let go");
        } catch (InputException fault) {
            fail(host, fault);
        }
    }

    private List<Path> filesOf(Host host) {
        Path project = SettingsFile.ofProject(host, terminal.path(""));
        Stream<Path> local =
                host == Host.CLAUDE_CODE ? Stream.of(project.resolveSibling("settings.local.json")) : Stream.of();
        return Stream.concat(Stream.of(project, SettingsFile.ofUser(host, terminal)), local)
                .map(terminal::shortest)
                .distinct()
                .toList();
    }

    private void fail(Host host, InputException fault) {
        broken++;
        say(Style.RED, "FAIL", host, fault.problems().get(0).toString());
    }

    private void say(Style style, String label, Host host, String text) {
        terminal.out().println(terminal.paint(style, label) + " " + host.id() + "  " + SafeText.line(text));
        terminal.out().flush();
    }
}
