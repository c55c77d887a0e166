package dev.gatewright.cli.hooks;

import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.input.Input;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "hook",
        description = "Answer an agent host's hook: its payload on standard input, the reply on standard output.",
        footer = "%nIt always exits with 0, since hosts read the reply only then. `gatewright init` installs it.")
public final class HookCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "HOST", description = "One of claude-code, codex, gemini.")
    String host = "";

    @Mixin
    SetupOptions rules;

    HookCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    public static boolean isCalledBy(String... arguments) {
        return arguments.length > 0 && arguments[0].equals("hook");
    }

    /** Tells the host of any failure, a usage error too, and gives the exit code. */
    public static int refuse(Terminal terminal, Throwable failure) {
        Throwable cause =
                failure instanceof ExecutionException && failure.getCause() != null ? failure.getCause() : failure;
        terminal.out()
                .println(
                        cause instanceof ParameterException
                                ? Replies.failure(cause.getMessage() + "; see `gatewright hook --help`")
                                : Replies.failure(cause));
        return 0;
    }

    @Override
    public Integer call() {
        Payload payload = new Payload(
                Host.named(host), Input.of(Payload.NAME, terminal.in()).text());
        SessionFiles files = new SessionFiles(terminal.environment());
        terminal.out().println(payload.isStop() ? answerStop(payload, files) : AgentHook.takeNote(payload, files));
        return 0;
    }

    private String answerStop(Payload stop, SessionFiles files) {
        Project project = rules.project(terminal.folder().resolve(stop.folder()));
        return new AgentHook(
                        rules.setup(project).load(), rules.stopSetup(project).load(), files)
                .answerStop(stop, project);
    }
}
