package dev.gatewright.cli.serve;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.project.Project;
import dev.gatewright.server.GateServer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Give verdicts over HTTP, and reload the rules when they are edited.")
public final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    ServerOptions options;

    @Mixin
    SetupOptions rules;

    @Mixin
    RecordOptions records;

    @Option(
            names = "--stop-at-eof",
            description = "Stop when standard input ends, as when the program that started the server dies.")
    boolean stopAtEof;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Serves until the process is told to end, or this thread is interrupted. */
    @Override
    public Integer call() {
        GateServer.Builder builder = options.server(terminal).projects(rules.finder());
        records.recorder().ifPresent(builder::record);
        Project project = rules.project();
        try (GateServer server = builder.start(rules.gates(project), rules.stopGates(project))) {
            terminal.out().println(server.url());
            terminal.out().flush();
            terminal.note("serving the rules " + server.digest());
            if (stopAtEof) {
                awaitEof();
            } else {
                server.join();
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.OK;
    }

    private void awaitEof() {
        try {
            terminal.in().transferTo(OutputStream.nullOutputStream());
        } catch (IOException broken) {
            throw InputException.unreadable("<stdin>", broken);
        }
    }
}
