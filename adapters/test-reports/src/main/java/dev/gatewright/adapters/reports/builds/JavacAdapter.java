package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;

/** Reads javac's output in English, as it prints it and as Maven does, as a {@code build_cycle}. */
public final class JavacAdapter implements Adapter {
    private static final CompilerLog LOG = new CompilerLog("javac");

    /** Holds no state. */
    public JavacAdapter() {}

    @Override
    public String name() {
        return "javac";
    }

    @Override
    public boolean recognises(Input input) {
        return LOG.recognises(input, ".java:");
    }

    @Override
    public List<Fact> read(Input input) {
        return LOG.read(input);
    }
}
