package dev.gatewright.cli.serve;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.reload.LivePack;
import dev.gatewright.internal.reload.Watch;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Names no class of the web server, since {@code --help} loads every command. */
@Command(name = "serve", description = "Give verdicts over HTTP, and reload the rules when they are edited.")
public final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    ServerOptions options;

    @Mixin
    SetupOptions rules;

    @Mixin
    RecordOptions records;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Serves until the process is told to end, or this thread is interrupted. */
    @Override
    public Integer call() {
        options.checkRanges();
        Access access = options.access(terminal);
        LivePack pack = new LivePack(rules.setup());
        Metrics metrics = new Metrics(pack);
        Health health = new Health(pack, metrics, terminal);
        Routes routes =
                new Routes(pack, new Checks(pack, records, metrics), new Hooks(pack, rules, terminal), health, metrics);
        Watch watch = Watch.start(pack, health::reloaded);
        try (watch;
                WebServer server = new WebServer(options, access, routes, metrics, terminal)) {
            terminal.out().println(server.start());
            terminal.out().flush();
            terminal.note("serving the rules " + pack.judge().digest());
            server.join();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.OK;
    }
}
