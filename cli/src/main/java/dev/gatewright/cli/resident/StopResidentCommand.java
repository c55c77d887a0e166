package dev.gatewright.cli.resident;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "stop", description = "End the resident process, once the command under way is done.")
public final class StopResidentCommand implements Callable<Integer> {
    private final Terminal terminal;

    StopResidentCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        terminal.note(
                ResidentFolder.ofLauncher().stop()
                        ? "the resident process has ended"
                        : "no resident process was running");
        return ExitCode.OK;
    }
}
