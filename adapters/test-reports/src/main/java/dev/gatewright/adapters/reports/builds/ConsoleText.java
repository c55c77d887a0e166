package dev.gatewright.adapters.reports.builds;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.LineStarts;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A compiler's output as plain lines. */
final class ConsoleText {
    private static final Pattern COLOUR = Pattern.compile("\\e(?:\\[[0-9;?]*+[A-Za-z]|c)");
    private static final int LONGEST_LINE = 2000;

    private ConsoleText() {}

    static void eachLine(Input input, Consumer<String> action) {
        try (Reader text = input.lenientReader()) {
            LineStarts lines = new LineStarts(text);
            for (String line = lines.next(); line != null; line = lines.next()) {
                action.accept(plain(line));
            }
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }

    /** Whether a line near the start matches. JSON, XML and TAP only quote a compiler, so they never do. */
    static boolean hasLine(Input input, Pattern pattern) {
        String head = input.head().stripLeading();
        boolean quoting = Stream.of("{", "[{", "<", "TAP version").anyMatch(head::startsWith);
        return !quoting
                && head.lines().anyMatch(line -> pattern.matcher(plain(line)).matches());
    }

    private static String plain(String line) {
        return COLOUR.matcher(line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .replaceAll("")
                .replace('\u00A0', ' ')
                .stripTrailing();
    }
}
