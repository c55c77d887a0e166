package dev.gatewright.cli.journal;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.inputs.TypedFiles;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.project.Evidence;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "record", description = "Append facts to the journal: all of them, or none.")
public final class RecordCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Facts, or evidence of any known format. Default: standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the files. Default: detect it.")
    @Nullable
    String from;

    @Mixin
    JournalOption journal;

    @Mixin
    SetupOptions rules;

    RecordCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Project project = journal.chooseIn(rules.finder()).find();
        List<String> named = files.isEmpty() ? List.of(TypedFiles.STANDARD_INPUT) : files;
        Evidence evidence = TypedFiles.add(
                named, project.evidence(rules.gates(project).pack().factTypes()), terminal);
        List<Fact> facts = (from == null ? evidence : evidence.format(from)).read();
        if (facts.isEmpty()) {
            throw new InputException(named.get(0), "it holds no facts", "check what should write it");
        }
        project.append(facts);
        return ExitCode.OK;
    }
}
