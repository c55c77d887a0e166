package dev.gatewright.cli.journal;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "prune",
        description = "Delete the logs, lists of test ids and noted files of ended work. Journals stay.")
public final class PruneCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--keep-days", paramLabel = "DAYS", description = "Keep what is newer than this. Default: 0.")
    int days;

    @Mixin
    JournalOption journal;

    @Mixin
    ProjectOptions options;

    PruneCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (days < 0) {
            throw new InputException("--keep-days", "it is below 0", "give a number of days, or 0 to keep nothing");
        }
        long bytes = journal.chooseIn(options.finder()).find().prune(Duration.ofDays(days));
        terminal.note(bytes == 0 ? "there was nothing to prune" : "freed " + (bytes + 999) / 1000 + " kB");
        return ExitCode.OK;
    }
}
