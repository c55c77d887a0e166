package dev.gatewright.input;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns one kind of evidence into facts. An adapter parses, counts and hashes; it decides nothing. Implementations hold
 * no state between calls, so one instance serves any number of threads.
 */
public interface Adapter {
    /** The name that {@code --from} takes, such as {@code junit}. */
    String name();

    /** Whether the input looks like this adapter's, judged from {@link Input#head()} or a folder's file names. */
    boolean recognises(Input input);

    /**
     * The facts in the order that they happened, each with its {@link Fact#source() source}.
     *
     * @throws InputException if the input is damaged or of another format; such input never reads as green
     */
    List<Fact> read(Input input);

    /** The facts of several inputs that were given together. By default, those of each in turn. */
    default List<Fact> read(List<Input> inputs) {
        List<Fact> facts = new ArrayList<>();
        inputs.forEach(input -> facts.addAll(read(input)));
        return facts;
    }
}
