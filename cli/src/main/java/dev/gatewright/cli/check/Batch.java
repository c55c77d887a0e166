package dev.gatewright.cli.check;

import dev.gatewright.Verdict;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.formats.Tally;
import dev.gatewright.cli.formats.VerdictFormat;
import dev.gatewright.cli.inputs.Units;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.internal.text.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code check --each}: a line for each input, which an error in another does not stop. */
final class Batch {
    private final Terminal terminal;
    private final @Nullable VerdictFormat format;
    private final boolean asText;
    private final Tally tally;

    /** With no format, a person gets text and a program JSON Lines. */
    Batch(Terminal terminal, @Nullable VerdictFormat format) {
        if (format != null && format != VerdictFormat.TEXT && format != VerdictFormat.JSON) {
            throw new InputException("--each", "it has no format `" + format + "`", "use text or json");
        }
        this.terminal = terminal;
        this.format = format;
        asText = format == null ? terminal.isWatched() : format == VerdictFormat.TEXT;
        tally = new Tally(terminal);
    }

    int judge(Units units, Function<String, Verdict> judge) {
        try (Progress progress = terminal.progress("Judging", units.names().size())) {
            for (String input : units.names()) {
                String line = line(input, judge);
                progress.print(terminal.out(), line);
                if (terminal.out().checkError()) {
                    return ExitCode.UNDECIDED;
                }
                progress.advance();
            }
        }
        if (asText) {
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

    private String line(String input, Function<String, Verdict> judge) {
        Map<String, Object> json = new LinkedHashMap<>(Map.of("input", input));
        try {
            Verdict verdict = judge.apply(input);
            String text = tally.add(input, verdict);
            if (asText) {
                return text;
            }
            json.putAll(verdict.toMap());
        } catch (GatewrightException failure) {
            String text = tally.addError(input, failure);
            if (asText) {
                return text;
            }
            json.put("error", String.valueOf(failure.getMessage()));
        }
        return Json.write(json);
    }
}
