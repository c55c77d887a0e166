package dev.gatewright.cli.resident;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "status",
        description = "Say what the resident process has done. The exit code is 1 if none is running.")
public final class ResidentStatusCommand implements Callable<Integer> {
    private final Terminal terminal;

    ResidentStatusCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ResidentFolder folder = ResidentFolder.ofLauncher();
        if (!folder.isListening()) {
            terminal.out().println("not running");
            return ExitCode.UNDECIDED;
        }
        try {
            terminal.out().print(Files.readString(folder.status()));
        } catch (IOException failure) {
            throw InputException.unreadable(folder.status().toString(), failure);
        }
        return ExitCode.OK;
    }
}
