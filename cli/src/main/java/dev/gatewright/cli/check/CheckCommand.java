package dev.gatewright.cli.check;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.audit.formats.View;
import dev.gatewright.audit.records.Recorder;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.audit.RecordOptions;
import dev.gatewright.cli.inputs.InputOptions;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.hooks.AgentHook;
import dev.gatewright.input.Input;
import dev.gatewright.project.Project;
import dev.gatewright.rules.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Judge the files, or else the journal, as one unit of work.")
public final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files or folders of evidence, oldest first; - is standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    @Nullable
    VerdictFormat format;

    @Option(names = "--each", description = "Judge each file alone, and each file or run beneath a folder.")
    boolean each;

    @Option(names = "--turns", description = "With --each: show what the hook would have said at each turn end.")
    boolean turns;

    @Option(names = "--subject", paramLabel = "ID", description = "Count only the findings about this subject.")
    @Nullable
    String subject;

    @Option(names = "--notes", description = "Show notes too.")
    boolean notes;

    @Mixin
    InputOptions inputs;

    @Mixin
    SetupOptions rules;

    @Mixin
    RecordOptions records;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Project project = inputs.project(rules);
        Gates gates = rules.gates(project).build();
        View view = terminal.view().withNotes(notes);
        Optional<Recorder> recorder = records.recorder(project);
        if (turns) {
            return replayTurns(project, gates, recorder.isPresent());
        }
        if (each) {
            return new Batch(terminal, view, format)
                    .judge(
                            inputs.units(files, gates.factTypes(), project),
                            file -> decide(gates, List.of(file), project, recorder));
        }
        Verdict verdict = decide(gates, files, project, recorder);
        terminal.out()
                .print(Objects.requireNonNullElse(format, VerdictFormat.TEXT).render(verdict, view));
        return ExitCode.of(verdict.decision());
    }

    private int replayTurns(Project project, Gates gates, boolean recorded) {
        if (!each || recorded || subject != null) {
            throw new InputException(
                    "--turns",
                    "it goes with --each, and not with --record or --subject",
                    "write `check --each --turns FOLDER`");
        }
        Gates stopPack = rules.stopGates(project).build();
        AgentHook hook = new AgentHook(terminal, rules.finder(), any -> gates, any -> stopPack);
        return new TurnsBatch(terminal, format)
                .replay(
                        inputs.units(files, gates.factTypes(), project),
                        file -> hook.replay(project, Input.of(terminal.path(file))));
    }

    private Verdict decide(Gates gates, List<String> unit, Project project, Optional<Recorder> recorder) {
        List<Fact> facts = inputs.read(unit, gates.factTypes(), project);
        Verdict verdict = subject == null ? gates.judge(facts) : gates.judge(facts, subject);
        recorder.ifPresent(keeper -> keeper.withUnit(nameOf(unit, project)).record(gates, facts, verdict));
        return verdict;
    }

    private String nameOf(List<String> unit, Project project) {
        return unit.isEmpty()
                ? project.unitName().orElse("")
                : Texts.names(unit.stream().filter(file -> !file.equals("-")).toList());
    }
}
