package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the TypeScript compiler's output, plain or pretty, as a {@code build_cycle}. */
public final class TscAdapter implements Adapter {
    private static final String ERROR =
            "(?:(?<file>\\S[^\"]*?)(?:\\((?<plain>\\d{1,9}),\\d+\\):|:(?<pretty>\\d{1,9}):\\d+ -) )?error (?<rule>TS\\d+): (?<message>(?s:.*))";
    private static final String TIME = "(?:\\[?\\d[^A-Z]{0,12}(?:[AP]M)?]? (?:- )?)?";
    private static final Pattern LINE = Pattern.compile(
            ERROR + "|" + TIME
                    + "Found (?<count>\\d{1,9}) errors?(?:\\.(?: Watching.*)?| in (?:the same file, .*|\\d+ files\\.|\\S+:\\d+))");
    private static final Pattern OWN_LINE = Pattern.compile(ERROR + "|.*Found 0 errors\\..*");

    /** Holds no state. */
    public TscAdapter() {}

    @Override
    public String name() {
        return "tsc";
    }

    @Override
    public boolean recognises(Input input) {
        return ConsoleText.hasLine(input, OWN_LINE);
    }

    @Override
    public List<Fact> read(Input input) {
        return log(input).toFacts(input, name());
    }

    static CompilerLog log(Input input) {
        CompilerLog log = new CompilerLog();
        ConsoleText.eachLine(input, text -> {
            Matcher line = LINE.matcher(text);
            if (text.endsWith("Starting incremental compilation...")) {
                log.restart();
            } else if (line.matches()) {
                read(line, log);
            }
        });
        return log;
    }

    private static void read(Matcher line, CompilerLog log) {
        if (line.group("count") != null) {
            log.end(Long.parseLong(line.group("count")));
            return;
        }
        String number =
                Objects.requireNonNullElse(line.group("plain"), Objects.requireNonNullElse(line.group("pretty"), "0"));
        log.add(Errors.of(
                line.group("rule"),
                Objects.requireNonNullElse(line.group("file"), ""),
                Long.parseLong(number),
                line.group("message")));
    }
}
