package dev.gatewright.cli.serve;

import dev.gatewright.cli.hooks.AgentHook;
import dev.gatewright.cli.hooks.Host;
import dev.gatewright.cli.hooks.Payload;
import dev.gatewright.cli.hooks.SessionFiles;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.reload.LivePack;
import dev.gatewright.internal.run.Judge;
import java.util.List;

/**
 * {@code POST /v1/hooks/HOST}. The rules and settings are the server's. Only what describes the work (its commands,
 * outputs and ignored files) comes from the project that a payload names, so no caller chooses code to run.
 */
final class Hooks {
    private final LivePack pack;
    private final Judge stopPack;
    private final SetupOptions options;
    private final Terminal terminal;

    Hooks(LivePack pack, SetupOptions options, Terminal terminal) {
        this.pack = pack;
        this.stopPack = options.stopSetup(options.project()).load();
        this.options = options;
        this.terminal = terminal;
    }

    Reply answer(Host host, Call call) {
        call.query(List.of());
        Payload payload = new Payload(host, call.body().text());
        AgentHook hook = new AgentHook(pack.judge(), stopPack, new SessionFiles(terminal.environment()));
        return Reply.json(
                hook.answer(payload, folder -> options.project(terminal.folder().resolve(folder))));
    }
}
