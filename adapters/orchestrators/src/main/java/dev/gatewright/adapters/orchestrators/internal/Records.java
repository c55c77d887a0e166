package dev.gatewright.adapters.orchestrators.internal;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.LineStarts;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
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

    /** A file that holds one object. */
    public static Node object(Input input) {
        Node document = Documents.json(input.name(), input.reader());
        if (!document.isObject()) {
            throw document.error("it holds no JSON object", "check that this is the right file");
        }
        return document;
    }

    /** The object of a file that its orchestrator passes over when it is torn or of another shape. */
    public static Optional<Node> objectIfWhole(Input input) {
        try {
            return Optional.of(object(input));
        } catch (InputException torn) {
            return Optional.empty();
        }
    }

    /** Streams the whole lines of a log. A crash tears a line, and the resumed run writes on after it. */
    public static void eachWhole(Input input, Consumer<Node> action) {
        try (BufferedReader text = input.lenientReader()) {
            LineStarts lines = new LineStarts(text);
            for (String line = lines.next(); line != null; line = lines.next()) {
                wholeLine(input, (int) lines.number(), line).ifPresent(action);
            }
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }

    private static Optional<Node> wholeLine(Input input, int number, String line) {
        try {
            return Optional.of(Documents.json(input.name(), number, line)).filter(Node::isObject);
        } catch (InputException torn) {
            return Optional.empty();
        }
    }

    /** A name in lower case and with {@code -} for {@code _}, to compare with an orchestrator's words. */
    public static String word(Node value) {
        return name(value).strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The refusal of a word whose meaning would have to be guessed. */
    public static InputException unknown(Node value, String... known) {
        return value.error(
                "unknown " + Spelling.quote(value.name()) + " " + Spelling.quote(value.text()),
                Spelling.suggest(value.text(), List.of(known)));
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
