package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;

/** Reads the TypeScript compiler's output, plain or pretty, as a {@code build_cycle}. */
public final class TscAdapter implements Adapter {
    private static final CompilerLog LOG = new CompilerLog("tsc");

    /** Holds no state. */
    public TscAdapter() {}

    @Override
    public String name() {
        return "tsc";
    }

    @Override
    public boolean recognises(Input input) {
        return LOG.recognises(input, " TS", "Found 0 errors.");
    }

    @Override
    public List<Fact> read(Input input) {
        return LOG.read(input);
    }
}
