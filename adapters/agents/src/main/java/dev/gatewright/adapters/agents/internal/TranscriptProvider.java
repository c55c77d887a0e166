package dev.gatewright.adapters.agents.internal;

import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.AdapterProvider;
import java.util.List;

/** Offers the adapters for agents' transcripts. */
public final class TranscriptProvider implements AdapterProvider {
    @Override
    public List<Adapter> adapters(Context context) {
        return Transcripts.reading(
                        Commands.of(Runners.builtIn().with(context.runners()), context.commands()), context::isCode)
                .adapters();
    }

    @Override
    public int rank() {
        return 200;
    }
}
