package dev.gatewright.cli.rules;

import dev.gatewright.RulePack;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.RulesException;
import dev.gatewright.text.SafeText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "upgrade",
        description = "Rewrite each gate of format 1 in format 2, if its cases show that nothing changes.")
public final class UpgradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--dry-run", description = "Say what would happen, and write nothing.")
    boolean dryRun;

    @Mixin
    GateChoice gates;

    @Mixin
    PackOptions rules;

    UpgradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        RulePack pack = rules.gates().pack();
        List<String> old = gates.among(pack).stream()
                .filter(pack.gatesInFormatOne()::contains)
                .toList();
        int kept = 0;
        for (String gate : old) {
            try {
                RulePack upgraded = pack.upgrade(gate);
                write(pack, upgraded, gate);
                pack = upgraded;
            } catch (RulesException refusal) {
                kept++;
                terminal.out().println(gate + " stays in format 1, and keeps working:");
                refusal.problems().forEach(problem -> terminal.out().println("  " + SafeText.line(problem.toString())));
            }
        }
        if (old.isEmpty()) {
            terminal.out()
                    .println("Nothing to upgrade: no gate is in format 1. Name yours with --rules or --add-rules.");
        }
        return kept == 0 ? ExitCode.OK : ExitCode.FAILED;
    }

    private void write(RulePack before, RulePack after, String gate) {
        Map<String, String> changed = new TreeMap<>();
        after.files().forEach((path, text) -> {
            if (!text.equals(before.files().get(path))) {
                changed.put(before.origin(path), text);
            }
        });
        if (!dryRun) {
            new PackFolder(Path.of("")).replace(changed);
        }
        terminal.out()
                .println(gate + (dryRun ? " can be upgraded; that would change:" : " is in format 2 now; changed:"));
        changed.keySet().forEach(file -> terminal.out().println("  " + SafeText.line(file)));
    }
}
