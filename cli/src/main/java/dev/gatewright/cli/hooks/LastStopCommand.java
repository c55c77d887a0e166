package dev.gatewright.cli.hooks;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.hooks.AgentHook;
import dev.gatewright.hooks.LastStop;
import dev.gatewright.hooks.Ruling;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Project;
import dev.gatewright.text.SafeText;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "last-stop",
        description = "Give the hook's last ruling in this project, with the exit codes of `check`.",
        footer =
                "%nA headless host hides the hook's message and exits with 0, so call this after it. It exits with 1 if no hook ran.")
public final class LastStopCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Terminal terminal;

    @Option(names = "--session", paramLabel = "ID", description = "Fail unless the last stop was of this session.")
    @Nullable
    String session;

    @Option(
            names = "--newer-than",
            paramLabel = "FILE",
            description = "Fail unless it came after this file was last written.")
    @Nullable
    Path marker;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    LastStopCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        LastStop stop =
                new AgentHook(terminal).lastStop(Project.finder(terminal).find());
        if (session != null && !session.equals(stop.session())) {
            throw notOurs("the last stop here was of the session " + Spelling.quote(stop.session()));
        }
        if (marker != null && stop.time().isBefore(lastWritten(marker))) {
            throw notOurs("the last stop here, at " + stop.time() + ", is older than " + marker);
        }
        terminal.out().println(format == Format.JSON ? json(stop) : text(stop));
        return ExitCode.of(stop.ruling().decision());
    }

    private static InputException notOurs(String problem) {
        return new InputException("", problem, "check with `gatewright doctor` that the host runs the hook");
    }

    private static Instant lastWritten(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
    }

    private static String text(LastStop stop) {
        Ruling ruling = stop.ruling();
        return SafeText.block((ruling.message().isEmpty() ? "" : ruling.message() + "\n\n")
                + ruling.decision().name() + "  at " + stop.time().truncatedTo(ChronoUnit.SECONDS) + ", in session "
                + stop.session());
    }

    private static String json(LastStop stop) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("decision", stop.ruling().decision().id());
        json.put("reasons", stop.ruling().reasons());
        json.put("message", stop.ruling().message());
        json.put("session", stop.session());
        json.put("time", stop.time().toString());
        return JsonText.line(json);
    }
}
