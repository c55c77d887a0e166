package dev.gatewright.cli.journal;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "start",
        description = "Begin a unit of work from the files as they are, and put the old journal aside.")
public final class StartCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "What to call it, such as a ticket's id.")
    String name = "";

    @Mixin
    JournalOption journal;

    @Mixin
    ProjectOptions options;

    StartCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Optional<Path> earlier = journal.chooseIn(options.finder()).find().start(name);
        terminal.note("started " + (name.isBlank() ? "a unit of work" : name.strip())
                + earlier.map(path -> "; the old journal is now " + path).orElse(""));
        return ExitCode.OK;
    }
}
