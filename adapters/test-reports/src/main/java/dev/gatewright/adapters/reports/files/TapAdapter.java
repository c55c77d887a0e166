package dev.gatewright.adapters.reports.files;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the Test Anything Protocol, versions 12 to 14. All the inputs of one call are one {@code suite_run}. A run that
 * bailed out, or whose plan is missing or not met, has a failure more than its tests show.
 */
public final class TapAdapter implements Adapter {
    private static final Pattern OPENING = Pattern.compile(
            "(?i:TAP version) \\d+\\s*$|1\\.\\.\\d+\\s*(?:#|$)|(?:not )?ok(?: \\d+(?: |$)| - |$)|Bail out!");

    /** Holds no state. */
    public TapAdapter() {}

    @Override
    public String name() {
        return "tap";
    }

    @Override
    public boolean recognises(Input input) {
        // npm prints lines that start with > before a script's own output.
        return input.head()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith(">"))
                .limit(1)
                .anyMatch(line -> OPENING.matcher(line).lookingAt());
    }

    @Override
    public List<Fact> read(Input input) {
        return read(List.of(input));
    }

    @Override
    public List<Fact> read(List<Input> inputs) {
        TestResults results = new TestResults();
        inputs.forEach(input -> TapStream.read(input, results));
        return results.toFacts(inputs);
    }
}
