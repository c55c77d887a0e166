package dev.gatewright.adapters.reports.console;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunEnd;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the saved output of a known test runner as one {@code suite_run}. A log does not say what was selected, so it is taken as a full run of its runner. One that
 * breaks off before its summary is refused, unless it already shows a failure.
 */
public final class ConsoleAdapter implements Adapter {
    /** JSON and XML may quote a runner's output. Only {@code go test -json} is such output itself. */
    private static final Pattern STRUCTURED = Pattern.compile("\\s*+(?:<|\\[\\s*+[{\\]]|\\{(?!\"Time\":))");

    private final Commands commands;

    /** An adapter for the built-in runners, which any number of threads may share. */
    public ConsoleAdapter() {
        this(Commands.builtIn());
    }

    /** The same for a project's runners. */
    public ConsoleAdapter(Commands commands) {
        this.commands = commands;
    }

    @Override
    public String name() {
        return "console";
    }

    @Override
    public boolean recognises(Input input) {
        return !isStructured(input)
                && !commands.readLog(Input.of(input.name(), input.head()), CommandRun.Kind.TESTS)
                        .runners()
                        .isEmpty();
    }

    @Override
    public List<Fact> read(Input input) {
        CommandRun run = commands.readLog(input, CommandRun.Kind.TESTS);
        if (run.runners().isEmpty() || isStructured(input)) {
            throw new InputException(
                    input.name(),
                    "it holds no summary of a known test runner",
                    "save both standard output and standard error, or describe the runner in .gatewright/runners/");
        }
        if (run.end() == RunEnd.UNSEEN) {
            throw new InputException(
                    input.name(), "it ends before the runner's summary", "save the output of a whole run");
        }
        return List.of(run.toSuiteRun().source(input.name() + ":1").build());
    }

    private static boolean isStructured(Input input) {
        return STRUCTURED.matcher(input.head()).lookingAt();
    }
}
