package dev.gatewright.cli.hooks;

import dev.gatewright.audit.records.Recorder;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.hooks.AgentHook;
import dev.gatewright.hooks.Host;
import dev.gatewright.input.Input;
import dev.gatewright.project.Project;
import java.util.Optional;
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

    @Parameters(paramLabel = "HOST", description = "One of claude-code, codex, gemini, copilot, qwen.")
    String host = "";

    @Mixin
    SetupOptions rules;

    @Mixin
    RecordOptions records;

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
        if (cause instanceof ParameterException) {
            cause = new InputException("", String.valueOf(cause.getMessage()), "see `gatewright hook --help`");
        }
        terminal.out().println(AgentHook.failure(cause));
        return 0;
    }

    @Override
    public Integer call() {
        AgentHook hook = new AgentHook(
                        terminal,
                        rules.finder(),
                        project -> rules.gates(project).build(),
                        project -> rules.stopGates(project).build())
                .runningFactsFrom()
                .witnessedBy(this::recorder);
        terminal.out().println(hook.answer(Host.named(host), Input.of("the hook's payload", terminal.in())));
        return 0;
    }

    private AgentHook.Witness recorder(Project project) {
        Optional<Recorder> recorder = records.recorder(project);
        return (gates, facts, verdict) -> recorder.ifPresent(keeper -> keeper.record(gates, facts, verdict));
    }
}
