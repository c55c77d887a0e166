package dev.gatewright.cli.check;

import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.Outcome;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.audit.formats.View;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code check --each}: a line for each input, which an error in another does not stop. */
final class Batch {
    private final View view;
    private final Terminal terminal;
    private final @Nullable VerdictFormat format;
    private final boolean asText;
    private final Tally tally;
    private final List<Outcome> reported = new ArrayList<>();

    /** With no format, a person gets text and a program JSON Lines. */
    Batch(Terminal terminal, View view, @Nullable VerdictFormat format) {
        this.view = view;
        this.terminal = terminal;
        this.format = format;
        asText = format == null ? terminal.isWatched() : format == VerdictFormat.TEXT;
        tally = new Tally(terminal);
    }

    int judge(Units units, Function<String, Verdict> judge) {
        try (Progress progress = terminal.progress("Judging", units.names().size())) {
            for (String input : units.names()) {
                String line = line(input, judge);
                if (!isReport()) {
                    progress.print(terminal.out(), line);
                }
                if (terminal.out().checkError()) {
                    return ExitCode.UNDECIDED;
                }
                progress.advance();
            }
        }
        if (format != null && isReport()) {
            terminal.out().print(format.report(reported, view));
        } else if (asText) {
            terminal.out().print("\n" + tally.table());
        } else if (format == null) {
            terminal.err().print(tally.table());
            terminal.err().flush();
        }
        if (units.passedOver() > 0) {
            terminal.note("files of no known format that were passed over: " + units.passedOver());
        }
        return tally.strongest().map(ExitCode::of).orElse(ExitCode.UNDECIDED);
    }

    private boolean isReport() {
        return format != null && format.isReport();
    }

    /** Only a report needs every verdict at the end; lines are printed and forgotten. */
    private void keep(Outcome outcome) {
        if (isReport()) {
            reported.add(outcome);
        }
    }

    private String line(String input, Function<String, Verdict> judge) {
        Map<String, Object> json = new LinkedHashMap<>(Map.of("input", input));
        try {
            Verdict verdict = judge.apply(input);
            String text = tally.add(input, verdict);
            keep(Outcome.of(input, verdict));
            if (asText) {
                return text;
            }
            json.putAll(verdict.toMap());
        } catch (GatewrightException failure) {
            String text = tally.addError(input, failure);
            keep(Outcome.failed(input, String.valueOf(failure.getMessage())));
            if (asText) {
                return text;
            }
            json.put("error", String.valueOf(failure.getMessage()));
        }
        return JsonText.line(json);
    }
}
