package dev.gatewright.cli.journal;

import dev.gatewright.Gates;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.Waiver;
import dev.gatewright.project.Project;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "waive", description = "Let a finding stand without blocking, until there is new evidence.")
public final class WaiveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "CODE", description = "The finding's code, or a gate's id for all its codes.")
    String code;

    @Parameters(index = "1", paramLabel = "SUBJECT", description = "What the finding is about, such as a suite.")
    String subject;

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why it is acceptable.")
    String reason;

    @Option(names = "--by", paramLabel = "NAME", description = "Who answers for it. Default: your user name.")
    @Nullable
    String by;

    @Mixin
    JournalOption journal;

    @Mixin
    SetupOptions rules;

    WaiveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Project project = journal.chooseIn(rules.finder()).find();
        Gates gates = rules.gates(project).build();
        Waiver waiver = Waiver.builder()
                .code(code)
                .subject(subject)
                .by(by != null ? by.strip() : terminal.variable("USER").orElse(System.getProperty("user.name")))
                .reason(reason.strip())
                .build();

        project.waive(gates, waiver)
                .forEach(finding -> terminal.note(
                        "waived " + finding.code() + " about " + subject + ", until there is new evidence"));
        return ExitCode.OK;
    }
}
