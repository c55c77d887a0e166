package dev.gatewright.adapters.agents.internal;

import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.AdapterProvider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Offers the adapters for agents' transcripts. */
public final class TranscriptProvider implements AdapterProvider {
    @Override
    public List<Adapter> adapters(Context context) {
        Map<String, CommandRun.Kind> checks = new HashMap<>();
        context.testChecks().forEach(line -> checks.put(line, CommandRun.Kind.TESTS));
        context.buildChecks().forEach(line -> checks.put(line, CommandRun.Kind.BUILD));
        return Transcripts.reading(
                        Commands.of(Runners.builtIn().with(context.runners()), context.commands()), context::isCode)
                .declaring(checks)
                .adapters();
    }

    @Override
    public int rank() {
        return 200;
    }
}
