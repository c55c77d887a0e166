package dev.gatewright.adapters.agents;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.function.Supplier;

/** One format as an adapter. */
record TranscriptAdapter(Format format, Supplier<History> histories) implements Adapter {
    @Override
    public String name() {
        return format.id();
    }

    @Override
    public boolean recognises(Input input) {
        return format.recognises(input);
    }

    @Override
    public List<Fact> read(Input input) {
        return read(List.of(input));
    }

    @Override
    public List<Fact> read(List<Input> inputs) {
        History history = histories.get();
        SessionInputs.of(inputs).forEach(input -> format.read(input, history, false));
        return history.transcript().facts();
    }
}
