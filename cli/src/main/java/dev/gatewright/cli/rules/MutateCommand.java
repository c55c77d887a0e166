package dev.gatewright.cli.rules;

import dev.gatewright.Mutants;
import dev.gatewright.RulePack;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "mutate", description = "Break each rule in small ways, and list the breaks that no case notices.")
public final class MutateCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Option(
            names = "--only",
            paramLabel = "KIND",
            split = ",",
            description = "Only mutants of this kind: rule (which needs no compile), condition, constraint, boundary.")
    Set<Mutants.Kind> kinds = EnumSet.allOf(Mutants.Kind.class);

    @Option(
            names = "--min-score",
            paramLabel = "PERCENT",
            description = "Exit with 2 if fewer are killed, as when a dropped rule survives.")
    BigDecimal least = BigDecimal.ZERO;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    Format format = Format.TEXT;

    @Mixin
    GateChoice gates;

    @Mixin
    PackOptions rules;

    MutateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (least.signum() < 0 || least.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new InputException("--min-score", least + " is out of range", "give it 0 to 100");
        }
        RulePack pack = rules.gates().pack();
        Mutants mutants = pack.cases().only(gates.among(pack)).mutants(kinds);
        MutationReport report;
        try (Progress progress = terminal.progress("compiling and trying mutants", mutants.size())) {
            report = new MutationReport(mutants.run(progress::advance));
        }
        if (report.tried() == 0) {
            throw new InputException("--only", "these rules have no mutant of that kind", "choose another, or none");
        }
        terminal.out().print(format == Format.JSON ? report.json() : report.text(terminal));
        return report.keepsADroppedRule() || report.score().compareTo(least) < 0 ? ExitCode.FAILED : ExitCode.OK;
    }
}
