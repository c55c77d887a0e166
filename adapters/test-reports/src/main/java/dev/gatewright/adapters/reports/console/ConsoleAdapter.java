package dev.gatewright.adapters.reports.console;

import dev.gatewright.adapters.reports.internal.runs.Run;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.summaries.Console;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.LineStarts;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the saved output of pytest, unittest, Django, SymPy, go test, cargo, Jest, Vitest, node:test, Maven or Gradle as
 * one {@code suite_run}. A log does not say what was selected, so it is taken as a full run of its runner. One that
 * breaks off before its summary is refused, unless it already shows a failure.
 */
public final class ConsoleAdapter implements Adapter {
    /** JSON and XML may quote a runner's output. Only {@code go test -json} is such output itself. */
    private static final Pattern STRUCTURED = Pattern.compile("\\s*+(?:<|\\[\\s*+[{\\]]|\\{(?!\"Time\":))");

    /** An adapter that any number of threads may share. */
    public ConsoleAdapter() {}

    @Override
    public String name() {
        return "console";
    }

    @Override
    public boolean recognises(Input input) {
        if (STRUCTURED.matcher(input.head()).lookingAt()) {
            return false;
        }
        Console console = new Console(null);
        console.read(input.head());
        return !console.runners().isEmpty();
    }

    @Override
    public List<Fact> read(Input input) {
        Console console = new Console(null);
        try (BufferedReader text = input.lenientReader()) {
            LineStarts lines = new LineStarts(text);
            for (String line = lines.next(); line != null; line = lines.next()) {
                console.read(line);
            }
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
        List<Runner> runners = console.runners();
        if (runners.isEmpty() || STRUCTURED.matcher(input.head()).lookingAt()) {
            throw new InputException(
                    input.name(),
                    "it holds no summary of a test runner",
                    "save both standard output and standard error");
        }
        Run run = Run.of(Selection.everything(runners.get(0)), console.summary(true));
        if (run.result() == Run.Result.UNKNOWN) {
            throw new InputException(
                    input.name(), "it ends before the runner's summary", "save the output of a whole run");
        }
        List<String> scope = runners.stream()
                .flatMap(runner -> Selection.everything(runner).scope().stream())
                .toList();
        return List.of(run.describe(SuiteRun.builder())
                .scope(scope)
                .source(input.name() + ":1")
                .build());
    }
}
