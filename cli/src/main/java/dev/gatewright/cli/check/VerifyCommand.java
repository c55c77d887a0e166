package dev.gatewright.cli.check;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.cli.project.BaseOption;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.Fact;
import dev.gatewright.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Run the checks that the change owes, and judge it.",
        footer = "%nThe checks' output goes to standard error, and the verdict to standard output.")
public final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    VerdictFormat format = VerdictFormat.TEXT;

    @Option(names = "--notes", description = "Show all notes.")
    boolean notes;

    @Mixin
    BaseOption base;

    @Mixin
    JournalOption journal;

    @Mixin
    SetupOptions rules;

    @Mixin
    RecordOptions records;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Project project = base.chooseIn(journal.chooseIn(rules.finder())).find();
        Gates gates = rules.gates(project).build();
        Optional<Recorder> recorder = records.recorder(project);
        List<Fact> facts = project.verify(gates, run -> run.output(terminal.errBytes(), terminal.errBytes()));
        Verdict verdict = gates.judge(facts);
        recorder.ifPresent(
                keeper -> keeper.withUnit(project.unitName().orElse("")).record(gates, facts, verdict));
        terminal.out().print(format.render(verdict, terminal.view().withNotes(notes)));
        return ExitCode.of(verdict.decision());
    }
}
