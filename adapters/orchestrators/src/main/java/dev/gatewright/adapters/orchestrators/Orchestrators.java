package dev.gatewright.adapters.orchestrators;

import dev.gatewright.adapters.orchestrators.internal.smithers.SmithersAdapter;
import dev.gatewright.input.Adapter;
import java.util.List;

/** The adapters for agent orchestrators. Each is cheap to make, only reads, and serves any number of threads. */
public final class Orchestrators {
    private Orchestrators() {}

    /** Every adapter of this module. No two recognise the same input. */
    public static List<Adapter> adapters() {
        return List.of(smithers());
    }

    /**
     * Reads a Smithers log file, the output of {@code smithers events --json}, or a run's folder. Give inputs that
     * overlap to one call, which then counts each event once.
     */
    public static Adapter smithers() {
        return new SmithersAdapter();
    }
}
