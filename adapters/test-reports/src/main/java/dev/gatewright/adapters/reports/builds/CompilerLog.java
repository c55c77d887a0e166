package dev.gatewright.adapters.reports.builds;

import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.stream.Stream;

/** The saved output of one compiler, as its runner's file reads it. */
record CompilerLog(String tool) {
    /** JSON, XML and TAP only quote a compiler. */
    private static final List<String> QUOTING = List.of("{", "[{", "<", "TAP version");

    /** Whether the start of the input has a line that this tool prints, and one of these words. */
    boolean recognises(Input input, String... words) {
        String head = input.head().stripLeading();
        return QUOTING.stream().noneMatch(head::startsWith)
                && Stream.of(words).anyMatch(head::contains)
                && !run(Input.of(input.name(), head)).runners().isEmpty();
    }

    /** Without an exit code, silence may as well be a compiler that never ran. */
    List<Fact> read(Input input) {
        CommandRun run = run(input);
        if (run.runners().isEmpty()) {
            throw new InputException(
                    input.name() + ":1",
                    "it shows neither an error of " + tool + " nor a finished build",
                    "record the build with `gatewright run --as build`, which sees the exit code");
        }
        return Errors.cycle(input, run.errors());
    }

    private CommandRun run(Input input) {
        CommandOutput output =
                Commands.builtIn().parse(tool + " | cat", Folder.top("")).watch();
        output.lines(input);
        return output.finish(null).get(0);
    }
}
