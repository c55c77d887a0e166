package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.util.List;

/** Makes the errors and cycles that all the tools share. */
final class Errors {
    private static final int LONGEST_MESSAGE = 500;

    private Errors() {}

    /** Its key is set only where it lacks a rule or a file. Empty text is absent, as is a line below 1. */
    static BuildError of(String rule, String file, long line, String message) {
        String said = message.lines().findFirst().orElse("").strip();
        said = said.substring(0, Math.min(said.length(), LONGEST_MESSAGE));
        String key = String.join(" ", rule, file, said).strip();
        return BuildError.builder()
                .key(rule.isEmpty() || file.isEmpty() ? (key.isEmpty() ? "error" : key) : null)
                .rule(rule)
                .file(file)
                .line(line > 0 ? Long.valueOf(line) : null)
                .message(said)
                .build();
    }

    /** The tool itself failed, so its silence means nothing. */
    static BuildError toolFailed(String message) {
        return BuildError.builder().key("tool-failed").message(message).build();
    }

    static List<Fact> cycle(Input input, List<BuildError> errors) {
        return List.of(BuildCycle.builder()
                .errors(errors)
                .source(input.name() + ":1")
                .ref(input.path().isPresent() ? input.name() : null)
                .build());
    }
}
