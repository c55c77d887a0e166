package dev.gatewright.adapters.orchestrators.internal;

import dev.gatewright.adapters.orchestrators.Orchestrators;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.AdapterProvider;
import java.util.List;

/** Offers the adapters for orchestrators' runs. */
public final class OrchestratorProvider implements AdapterProvider {
    @Override
    public List<Adapter> adapters(Context context) {
        return Orchestrators.adapters(context.environment());
    }

    @Override
    public int rank() {
        return 100;
    }
}
