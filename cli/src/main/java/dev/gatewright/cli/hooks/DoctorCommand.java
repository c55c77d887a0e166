package dev.gatewright.cli.hooks;

import dev.gatewright.audit.formats.Style;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.hooks.Doctor;
import dev.gatewright.hooks.Host;
import dev.gatewright.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "doctor",
        description = "Run the installed hooks on a red and a green sample, and say what is wrong.",
        footer =
                "%nIt runs the commands in this folder's settings, as the host would. Use it only where you trust them.")
public final class DoctorCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "HOST",
            arity = "0..1",
            description = "One of claude-code, codex, gemini, copilot, qwen. Default: all.")
    @Nullable
    String hostName;

    DoctorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        List<Doctor.Result> results = new ArrayList<>();
        for (Host host : hostName == null ? List.of(Host.values()) : List.of(Host.named(hostName))) {
            for (Doctor.Result result : Doctor.examine(host, terminal)) {
                say(host, result);
                results.add(result);
            }
        }
        if (results.isEmpty()) {
            throw new InputException(
                    "",
                    "no hook is installed, in this folder's settings, in your own or as a plugin",
                    "run `gatewright init " + (hostName == null ? "HOST" : hostName) + "`");
        }
        return results.stream().allMatch(Doctor.Result::works) ? ExitCode.OK : ExitCode.UNDECIDED;
    }

    private void say(Host host, Doctor.Result result) {
        String label = result.works() ? terminal.paint(Style.GREEN, "ok  ") : terminal.paint(Style.RED, "FAIL");
        terminal.out().println(label + " " + host.id() + "  " + SafeText.line(result.text()));
        terminal.out().flush();
    }
}
