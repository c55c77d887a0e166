package dev.gatewright.cli.rules;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.RuleSpec;
import java.nio.file.Files;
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
    enum Format {
        TEXT,
        JUNIT
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files of cases, in place of the pack's own.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, junit. Default: text.")
    Format format = Format.TEXT;

    @Mixin
    GateChoice gates;

    @Mixin
    PackOptions rules;

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<PackFile> given = files.stream().map(TestCommand::read).toList();
        Pack pack = rules.setup().pack();
        List<String> chosen = gates.among(pack);
        List<Case> cases = (given.isEmpty() ? CaseFile.read(pack) : CaseFile.read(given, pack.manifest()))
                .stream()
                        .filter(one -> one.gate().isEmpty() || chosen.contains(one.gate()))
                        .toList();
        CaseRun run = CaseRun.of(pack, cases);
        // Some files say nothing about what the pack's own cases cover.
        List<String> measured = given.isEmpty() || cases.isEmpty() ? chosen : List.of();
        List<RuleSpec> unfired = run.unfired().stream()
                .filter(rule -> measured.contains(rule.gate()))
                .toList();
        List<Problem> untested = run.untested(measured);
        if (!untested.isEmpty()) {
            throw new RulesException(untested);
        }
        terminal.out()
                .print(format == Format.JUNIT ? CaseXml.render(run) : new CaseText(terminal).render(run, unfired));
        return run.passed() ? ExitCode.OK : ExitCode.FAILED;
    }

    /** A file in a gate's folder holds that gate's cases. */
    private static PackFile read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException(
                    file.toString(), "it is a folder", "name a pack with --rules, or more gates with --add-rules");
        }
        Path folder = file.toAbsolutePath().resolve("..").normalize().getFileName();
        return new PackFile(
                folder + "/" + file.getFileName(),
                file.toString(),
                Input.of(file).text());
    }
}
