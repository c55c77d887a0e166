package dev.gatewright.cli.rules;

import static dev.gatewright.rules.Texts.count;

import dev.gatewright.Gates;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.Problem;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Compile the gates, and check their ownership, purity, joins and settings.")
public final class CheckRulesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--strict", description = "Exit with 2 if there is a warning.")
    boolean strict;

    @Mixin
    SetupOptions rules;

    CheckRulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Gates gates = rules.gates().build();
        List<ListedGate> listed = gates.listing().gates();
        List<ListedRule> all =
                listed.stream().flatMap(gate -> gate.rules().stream()).toList();
        int cases = gates.pack().cases().size();
        List<Problem> warnings = gates.warnings();
        warnings.forEach(warning -> terminal.warn(warning.toString()));

        long fields =
                all.stream().flatMap(rule -> rule.reads().stream()).distinct().count();
        tell("compiled", count(all.size(), "rule") + " in " + count(listed.size(), "gate"));
        tell("ownership", count(fields, "field") + ", each read only by its owner");
        tell("purity", "no I/O, clock, randomness, threads or reflection");
        tell("cases", cases + " well-formed; `gatewright rules test` runs them");
        tell("digest", gates.digest());
        terminal.out()
                .println(
                        warnings.isEmpty()
                                ? terminal.paint(Style.GREEN, "OK")
                                        + "  no join lacks its index, and every setting is read"
                                : terminal.paint(Style.YELLOW, count(warnings.size(), "warning")));
        return strict && !warnings.isEmpty() ? ExitCode.FAILED : ExitCode.OK;
    }

    private void tell(String topic, String result) {
        terminal.out().println(terminal.paint(Style.DIM, "%-11s".formatted(topic)) + result);
    }
}
