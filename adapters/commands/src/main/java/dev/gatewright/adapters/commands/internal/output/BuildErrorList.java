package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.LinePattern;
import dev.gatewright.facts.BuildError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The errors that one run of a compiler or linter lists. */
final class BuildErrorList {
    private static final int MAX_MESSAGE_LENGTH = 500;

    private record Listed(String rule, String file, String line, String column, String message) {}

    private final List<Listed> errors = new ArrayList<>();

    /** {@code heading} is the file that the tool named above its errors, if it does so. */
    void add(LinePattern.Match match, String heading) {
        String file = match.group("file").isEmpty() ? heading : match.group("file");
        String message = match.group("message").isEmpty() ? match.line() : match.group("message");
        errors.add(new Listed(match.group("rule"), file, match.group("line"), match.group("column"), message.strip()));
    }

    /** Gives the latest error the place that is printed below it. */
    void place(LinePattern.Match match) {
        int last = errors.size() - 1;
        if (last >= 0 && errors.get(last).file().isEmpty()) {
            Listed error = errors.get(last);
            errors.set(
                    last,
                    new Listed(
                            error.rule(),
                            match.group("file"),
                            match.group("line"),
                            match.group("column"),
                            error.message()));
        }
    }

    void clear() {
        errors.clear();
    }

    /** Some tools print each error twice. Only a column shows that two alike are one. */
    List<BuildError> toErrors() {
        Set<Listed> seen = new HashSet<>();
        return errors.stream()
                .filter(error -> seen.add(error) || error.column().isEmpty())
                .map(BuildErrorList::toError)
                .toList();
    }

    /** Where a tool prints no code, the rule is its message up to the details. */
    private static BuildError toError(Listed error) {
        String message = error.message().substring(0, Math.min(error.message().length(), MAX_MESSAGE_LENGTH));
        String rule = error.rule().isEmpty() && !error.file().isEmpty() ? message.split(": ", 2)[0] : error.rule();
        return BuildError.builder()
                .key(
                        rule.isEmpty() || error.file().isEmpty()
                                ? (rule + " " + message + " " + error.file()).strip()
                                : null)
                .rule(rule)
                .file(error.file())
                .line(error.line().matches("[1-9]\\d{0,8}") ? Long.valueOf(error.line()) : null)
                .message(message)
                .build();
    }
}
