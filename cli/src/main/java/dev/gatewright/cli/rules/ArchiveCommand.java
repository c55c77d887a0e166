package dev.gatewright.cli.rules;

import dev.gatewright.RulePack;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "archive",
        description = "Put a folder of gates into one zip file to share, and print its name with its pin.")
public final class ArchiveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DIR", description = "The gates: a whole pack, or some to add to one.")
    Path folder;

    @Parameters(index = "1", paramLabel = "FILE", description = "The archive, which is replaced if it is there.")
    Path archive;

    ArchiveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!archive.toString().endsWith(".zip")) {
            throw new InputException(archive.toString(), "an archive's name ends in .zip", "rename it");
        }
        terminal.out().println(RulePack.read(folder).writeArchive(archive));
        return ExitCode.OK;
    }
}
