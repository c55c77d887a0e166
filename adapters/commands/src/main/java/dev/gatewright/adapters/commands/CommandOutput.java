package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.outcome.Execution;
import dev.gatewright.adapters.commands.internal.output.View;
import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.ExitEcho;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.LineStarts;
import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The output of one command line, as it comes. Any threads may call it, such as one for each output stream. */
public final class CommandOutput {
    private final Execution execution;
    private final List<Command> commands;
    private final Execution.Offer offer;
    private final Optional<ExitEcho> echo;
    private final Set<Integer> echoedCodes = new HashSet<>();
    private boolean endLost;

    CommandOutput(Execution execution, List<Command> commands, Execution.Offer offer, Optional<ExitEcho> echo) {
        this.echo = echo;
        this.execution = execution;
        this.commands = commands;
        this.offer = offer;
    }

    /**
     * Takes the next line of standard output or standard error. Colours and carriage returns may be left in.
     *
     * @throws InputException if a pattern of the project's is too slow on it
     */
    public synchronized void line(String line) {
        echo.ifPresent(known -> noteCode(known, line));
        execution.read(line);
    }

    /**
     * Takes all the lines of a text.
     *
     * @throws InputException if it cannot be read
     */
    public void lines(Input text) {
        try (Reader reader = text.lenientReader()) {
            LineStarts lines = new LineStarts(reader);
            for (String line = lines.next(); line != null; line = lines.next()) {
                line(line);
            }
        } catch (IOException failure) {
            throw InputException.unreadable(text.name(), failure);
        }
    }

    /** Notes that lines were dropped before the end. */
    public synchronized void middleLost() {
        execution.lost(View.END);
    }

    /** Notes that the end is missing, as while the command still runs. */
    public synchronized void endLost() {
        execution.lost(View.SOME);
        endLost = true;
    }

    /** Notes that a signal or a timeout ended the command. */
    public synchronized void interrupted() {
        execution.interrupt();
    }

    /**
     * A run for each test or build command of the line, in the order written.
     *
     * @param exitCode that of the whole line, or null if it is unknown
     */
    public synchronized List<CommandRun> finish(@Nullable Integer exitCode) {
        return execution.finish(codeBehindEcho(exitCode), offer).stream()
                .map(result -> new CommandRun(result, positionOf(result.call().command())))
                .toList();
    }

    private void noteCode(ExitEcho known, String line) {
        OptionalInt code = known.codeIn(line);
        if (code.isPresent()) {
            echoedCodes.add(code.getAsInt());
        } else if (!echoedCodes.isEmpty() && known.mayEnd(line)) {
            // The earlier line may have been the program's own.
            echoedCodes.add(ExitEcho.SOME_FAILURE);
        }
    }

    /** An echo succeeds, so any other code is that of a line that ended before it. */
    private @Nullable Integer codeBehindEcho(@Nullable Integer exitCode) {
        if (echo.isEmpty() || (exitCode != null && exitCode != 0)) {
            return exitCode;
        }
        // A loop may print several, and a program a line that looks like one.
        return endLost || echoedCodes.size() != 1 || echoedCodes.contains(ExitEcho.SOME_FAILURE)
                ? null
                : echoedCodes.iterator().next();
    }

    /** By identity, since a line may give one command twice. */
    @SuppressWarnings("ReferenceEquality")
    private int positionOf(Command command) {
        return IntStream.range(0, commands.size())
                .filter(i -> commands.get(i) == command)
                .findFirst()
                .orElse(0);
    }
}
