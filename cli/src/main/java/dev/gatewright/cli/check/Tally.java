package dev.gatewright.cli.check;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Many verdicts as text: a line for each, and a table that counts the inputs by decision and by finding. */
final class Tally {
    private static final int DECISION_WIDTH = "escalate".length();

    private final Terminal terminal;
    private final Map<Decision, Integer> decisions = new EnumMap<>(Decision.class);
    private final Map<String, Integer> codes = new TreeMap<>();
    private int errors;
    private int total;

    Tally(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Counts a verdict, and gives its line. */
    String add(String input, Verdict verdict) {
        List<String> found = verdict.findings().stream()
                .filter(finding -> finding.would().orElse(finding.effect()) != Effect.NOTE)
                .map(Tally::label)
                .distinct()
                .toList();
        total++;
        decisions.merge(verdict.decision(), 1, Integer::sum);
        found.forEach(code -> codes.merge(code, 1, Integer::sum));
        return line(Style.of(verdict.decision()), verdict.decision().id(), input, String.join(", ", found));
    }

    /** Counts an input that could not be judged, and gives its line. */
    String addError(String input, GatewrightException failure) {
        total++;
        errors++;
        return line(Style.RED, "error", input, failure.problems().get(0).toString());
    }

    /** Empty if any input could not be judged. */
    Optional<Decision> strongest() {
        return errors > 0 ? Optional.empty() : decisions.keySet().stream().max(Comparator.naturalOrder());
    }

    String table() {
        int width = codes.keySet().stream().mapToInt(String::length).reduce(DECISION_WIDTH, Math::max);
        StringBuilder table = new StringBuilder(heading("decision", width));
        decisions.forEach((decision, inputs) -> table.append(row(Style.of(decision), decision.id(), inputs, width)));
        if (errors > 0) {
            table.append(row(Style.RED, "error", errors, width));
        }
        if (!codes.isEmpty()) {
            table.append('\n').append(heading("finding", width));
        }
        codes.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(code -> table.append(row(Style.PLAIN, code.getKey(), code.getValue(), width)));
        return table.toString();
    }

    private static String label(Finding finding) {
        if (finding.would().isEmpty()) {
            return finding.code();
        }
        return finding.code() + (finding.waiver().isPresent() ? " (waived)" : " (warning)");
    }

    private String line(Style style, String outcome, String input, String detail) {
        return terminal.paint(style, padded(outcome, DECISION_WIDTH)) + "  " + terminal.paint(Style.PLAIN, input)
                + (detail.isEmpty() ? "" : "  " + terminal.paint(Style.DIM, detail));
    }

    private String heading(String title, int width) {
        return terminal.paint(Style.BOLD, padded(title, width) + "  inputs  share") + "\n";
    }

    private String row(Style style, String name, int inputs, int width) {
        return terminal.paint(style, padded(name, width))
                + String.format(Locale.ROOT, "  %6d  %4.0f%%", inputs, 100.0 * inputs / total) + "\n";
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
