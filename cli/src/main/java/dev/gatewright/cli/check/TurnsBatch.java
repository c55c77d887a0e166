package dev.gatewright.cli.check;

import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.hooks.Ruling;
import dev.gatewright.hooks.TurnEnd;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Units;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code check --each --turns}: a line for each turn end at which the hook would have spoken, and a table by reason. */
final class TurnsBatch {
    private static final List<String> ANSWERS = List.of("hold", "tell", "silent");

    private final Terminal terminal;
    private final boolean asText;
    private final Map<String, Integer> answers = new HashMap<>();
    private final Map<String, Map<String, Integer>> reasons = new HashMap<>();
    private int ends;
    private int errors;

    /** With no format, a person gets text and a program JSON Lines. */
    TurnsBatch(Terminal terminal, @Nullable VerdictFormat format) {
        if (format != null && format != VerdictFormat.TEXT && format != VerdictFormat.JSON) {
            throw new InputException("--turns", "it has no report in this format", "give --format text or json");
        }
        this.terminal = terminal;
        asText = format == null ? terminal.isWatched() : format == VerdictFormat.TEXT;
    }

    /** Old turns are no work to let through, so only an error gives another exit code than 0. */
    int replay(Units units, Function<String, List<TurnEnd>> replay) {
        try (Progress progress = terminal.progress("Replaying", units.names().size())) {
            for (String input : units.names()) {
                lines(input, replay).forEach(line -> progress.print(terminal.out(), line));
                progress.advance();
            }
        }
        if (ends == 0 && errors == 0) {
            throw new InputException(
                    "--turns", "these files show no end of a turn", "name an agent host's saved sessions");
        }
        (asText ? terminal.out() : terminal.err()).append("\n").append(table()).flush();
        return errors == 0 ? ExitCode.OK : ExitCode.UNDECIDED;
    }

    private List<String> lines(String input, Function<String, List<TurnEnd>> replay) {
        try {
            List<TurnEnd> found = replay.apply(input);
            found.forEach(end -> count(end.ruling()));
            return found.stream()
                    .filter(end -> !asText || !end.ruling().message().isEmpty())
                    .map(end -> asText ? text(end) : json(input, end))
                    .toList();
        } catch (GatewrightException failure) {
            errors++;
            String problem = failure.problems().get(0).toString();
            return List.of(
                    asText
                            ? terminal.paint(Style.RED, "error") + " " + terminal.paint(Style.PLAIN, problem)
                            : JsonText.line(new TreeMap<>(Map.of("input", input, "error", problem))));
        }
    }

    private void count(Ruling ruling) {
        ends++;
        answers.merge(answerOf(ruling), 1, Integer::sum);
        ruling.reasons().stream()
                .limit(1)
                .forEach(reason -> reasons.computeIfAbsent(answerOf(ruling), any -> new TreeMap<>())
                        .merge(reason, 1, Integer::sum));
    }

    private static String answerOf(Ruling ruling) {
        return ruling.holds() ? "hold" : ruling.message().isEmpty() ? "silent" : "tell";
    }

    private String text(TurnEnd end) {
        Ruling ruling = end.ruling();
        String said = ruling.message()
                .lines()
                .skip(ruling.holds() ? 1 : 0)
                .map(line -> "\n      " + terminal.paint(Style.DIM, line))
                .collect(Collectors.joining());
        return terminal.paint(Style.of(ruling.decision()), answerOf(ruling)) + "  "
                + terminal.paint(Style.PLAIN, end.place()) + "  " + String.join(", ", ruling.reasons()) + said;
    }

    private static String json(String input, TurnEnd end) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("input", input);
        json.put("place", end.place());
        json.put("answer", answerOf(end.ruling()));
        json.put("decision", end.ruling().decision().id());
        json.put("reasons", end.ruling().reasons());
        json.put("message", end.ruling().message());
        return JsonText.line(json);
    }

    private String table() {
        StringBuilder table =
                new StringBuilder(terminal.paint(Style.BOLD, "answer, by first reason     turn ends  share") + "\n");
        for (String answer : ANSWERS) {
            table.append(row(answer, answers.getOrDefault(answer, 0)));
            reasons.getOrDefault(answer, Map.of()).entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                    .forEach(reason -> table.append(row("  " + reason.getKey(), reason.getValue())));
        }
        return table.toString();
    }

    private String row(String name, int count) {
        return String.format(Locale.ROOT, "%-28s%9d  %4.0f%%", name, count, 100.0 * count / Math.max(1, ends)) + "\n";
    }
}
