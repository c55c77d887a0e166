package dev.gatewright.adapters.orchestrators.internal.tsforge;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;

/** The ledger that tsforge writes under {@code --log}, in its present form and the older flat one. */
public final class TsforgeAdapter implements Adapter {
    @Override
    public String name() {
        return "tsforge";
    }

    @Override
    public boolean recognises(Input input) {
        return Records.first(input)
                .filter(row -> (row.has("eventId") && row.has("runId") && row.has("payload"))
                        || (row.has("kind") && row.has("task") && (row.has("message") || row.has("passed"))))
                .isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        Loop loop = new Loop(input.name());
        Records.each(input, loop::follow);
        return loop.facts();
    }
}
