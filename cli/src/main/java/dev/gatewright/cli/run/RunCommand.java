package dev.gatewright.cli.run;

import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.project.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Run a test or build command, and record what it did in the journal.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nIt exits with the command's code. Ask `gatewright check` for the verdict.")
public final class RunCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The program and its arguments.")
    List<String> command = new ArrayList<>();

    @Option(
            names = "--report",
            paramLabel = "GLOB",
            description = "Reports that the command writes: JUnit XML or TAP, or for a build SARIF or ESLint's JSON.")
    List<String> reportGlobs = new ArrayList<>();

    @Mixin
    LabelOptions labels;

    @Mixin
    JournalOption journalOption;

    @Mixin
    ProjectOptions projectOptions;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Whatever follows the program is its own, with or without {@code --}. */
    @Spec
    void stopAtTheProgram(CommandSpec spec) {
        spec.parser().stopAtPositional(true);
    }

    @Override
    public Integer call() throws InterruptedException {
        labels.check();
        Run run = journalOption
                .chooseIn(projectOptions.finder())
                .find()
                .run(command)
                .inheritInput()
                .output(terminal.outBytes(), terminal.errBytes());
        labels.applyTo(run);
        reportGlobs.forEach(run::report);
        int exitCode = run.record().exitCode();
        yieldToSignal();
        return exitCode;
    }

    /** After a signal this never returns, so that the process ends with the signal's exit code and not the command's. */
    private static void yieldToSignal() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
        } catch (IllegalStateException shuttingDown) {
            while (true) {
                LockSupport.park();
            }
        }
    }
}
