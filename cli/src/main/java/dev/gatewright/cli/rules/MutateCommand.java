package dev.gatewright.cli.rules;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.mutation.Mutant;
import dev.gatewright.internal.mutation.Mutation;
import dev.gatewright.internal.pack.Pack;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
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
    Set<Mutant.Kind> kinds = EnumSet.allOf(Mutant.Kind.class);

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
        Pack pack = rules.setup().pack();
        List<String> chosen = gates.among(pack);
        Mutation mutation = new Mutation(passingCases(pack, chosen), chosen, kinds);
        MutationReport report;
        try (Progress progress = terminal.progress(
                "compiling and trying mutants", mutation.mutants().size())) {
            report = new MutationReport(pack, mutation.run(progress::advance));
        }
        if (report.tried() == 0) {
            throw new InputException("--only", "these rules have no mutant of that kind", "choose another, or none");
        }
        terminal.out().print(format == Format.JSON ? report.json() : report.text(terminal));
        return report.keepsADroppedRule() || report.score().compareTo(least) < 0 ? ExitCode.FAILED : ExitCode.OK;
    }

    /** A case that fails anyway would seem to kill every mutant. */
    private static CaseRun passingCases(Pack pack, List<String> gates) {
        CaseRun run = CaseRun.of(pack);
        List<Problem> problems = run.passed() ? run.untested(gates) : run.problems();
        if (!problems.isEmpty()) {
            throw new RulesException(problems);
        }
        return run;
    }
}
