package dev.gatewright.adapters.orchestrators.internal;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.text.Documents;
import dev.gatewright.internal.text.Node;
import dev.gatewright.internal.text.Spelling;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Reads the JSON that orchestrators write. */
public final class Records {
    private Records() {}

    /** The first record, if the input starts with one. For detection, so foreign text is no error. */
    public static Optional<Node> first(Input input) {
        return Documents.leadingRecords(input.head()).stream().findFirst();
    }

    /** Streams the records of a log, which must have some. */
    public static void each(Input input, Consumer<Node> action) {
        AtomicBoolean any = new AtomicBoolean();
        Documents.eachRecord(input.name(), input.reader(), record -> {
            any.set(true);
            action.accept(record);
        });
        if (!any.get()) {
            throw new InputException(input.name(), "it is empty", "check what should write it");
        }
    }

    /** Text that must be there and not be empty. */
    public static String name(Node value) {
        return value.optionalText()
                .orElseThrow(() -> value.error(Spelling.quote(value.name()) + " is missing", "give it text"));
    }
}
