package dev.gatewright.cli.rules;

import dev.gatewright.RulePack;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.PackOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.SafeText;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Copy the gates, with their cases, into a folder where they can be edited.")
public final class ExportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
    Path folder;

    @Option(names = "--force", description = "Overwrite files that differ.")
    boolean force;

    @Mixin
    PackOptions pack;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        RulePack source = pack.gates().pack();
        PackFolder target = new PackFolder(folder);
        List<Path> conflicts = force ? List.of() : target.conflicts(source.files());
        if (!conflicts.isEmpty()) {
            throw new RulesException(conflicts.stream()
                    .map(file -> new Problem(
                            file.toString(),
                            "it is there already and differs, so nothing was exported",
                            "choose another folder, or overwrite it with --force"))
                    .toList());
        }
        target.write(source.files());
        terminal.out().print(SafeText.block("""
                Exported %s in %s to %s. After an edit:
                  gatewright rules test --rules %3$s
                  gatewright check --rules %3$s FILE
                """.formatted(
                        Texts.count(source.gates().size(), "gate"),
                        Texts.count(source.files().size(), "file"),
                        target.typed())));
        return ExitCode.OK;
    }
}
