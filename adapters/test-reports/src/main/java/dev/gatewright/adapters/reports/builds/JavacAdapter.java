package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads javac's output in English, as it prints it and as Maven does, as a {@code build_cycle}. */
public final class JavacAdapter implements Adapter {
    private static final Pattern ERROR = Pattern.compile(
            "(?!\\[(?:WARN|INFO))(?:\\[ERROR] |\\s*+\\[javac] )?+(?<file>\\S[^\"]*?\\.java):"
                    + "(?:(?<plain>\\d{1,9}): error:|\\[(?<maven>\\d{1,9})(?:,\\d+)?](?: error:)?) (?<message>.*)",
            Pattern.DOTALL);
    private static final Pattern FAILED = Pattern.compile(
            "\\d+ errors?|\\[INFO] BUILD FAILURE|BUILD FAILED.*|error: (?:file not found|invalid flag|no source files).*");
    private static final Pattern FINISHED = Pattern.compile("\\d+ warnings?|\\[INFO] BUILD SUCCESS|BUILD SUCCESSFUL.*");

    /** Holds no state. */
    public JavacAdapter() {}

    @Override
    public String name() {
        return "javac";
    }

    @Override
    public boolean recognises(Input input) {
        return ConsoleText.hasLine(input, ERROR);
    }

    @Override
    public List<Fact> read(Input input) {
        return log(input).toFacts(input, name());
    }

    static CompilerLog log(Input input) {
        CompilerLog log = new CompilerLog();
        Set<String> mavenLines = new HashSet<>();
        ConsoleText.eachLine(input, text -> {
            Matcher line = ERROR.matcher(text);
            if (line.matches()) {
                // Maven prints each error twice. Its column tells two errors of one line apart.
                if (line.group("maven") == null || mavenLines.add(text)) {
                    log.add(error(line));
                }
            } else if (FAILED.matcher(text).matches()) {
                log.end(1);
            } else if (FINISHED.matcher(text).matches()) {
                log.end(0);
            }
        });
        return log;
    }

    private static BuildError error(Matcher line) {
        String message = line.group("message");
        long number = Long.parseLong(Objects.requireNonNullElse(line.group("plain"), line.group("maven")));
        return Errors.of(rule(message), line.group("file"), number, message);
    }

    /** javac prints no codes, so the rule is a check's name in brackets, or else the message up to its details. */
    private static String rule(String message) {
        int close = message.indexOf(']');
        return message.startsWith("[") && close > 0 ? message.substring(1, close) : message.split(": ", 2)[0];
    }
}
