package dev.gatewright.cli.rules;

import dev.gatewright.CaseReport;
import dev.gatewright.RulePack;
import dev.gatewright.audit.formats.CaseFormat;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Run the gates' cases, with the rules in their order and reversed.")
public final class TestCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files of cases, in place of the pack's own.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, junit. Default: text.")
    CaseFormat format = CaseFormat.TEXT;

    @Option(names = "--watch", description = "Run them again whenever a file of rules or cases is saved.")
    boolean watch;

    @Mixin
    GateChoice gates;

    @Mixin
    PackOptions rules;

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!watch) {
            return test();
        }
        if (files.isEmpty() && rules.gates().pack().isBuiltIn()) {
            throw new InputException(
                    "--watch",
                    "the built-in pack has no files to edit",
                    "name a folder with --add-rules or --rules; `gatewright rules new` makes one");
        }
        new Reruns(terminal, this::texts, this::test).untilStopped();
        return ExitCode.UNDECIDED;
    }

    private Object texts() {
        return List.of(
                rules.gates().pack().files(),
                files.stream().map(file -> Input.of(file).text()).toList());
    }

    private int test() {
        RulePack pack = rules.gates().pack();
        CaseReport report = (files.isEmpty() ? pack.cases() : pack.cases(files))
                .only(gates.among(pack))
                .run();
        terminal.out().print(format.render(report, terminal.view()));
        return report.passed() ? ExitCode.OK : ExitCode.FAILED;
    }
}
