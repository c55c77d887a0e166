package dev.gatewright.cli.inputs;

import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command that reads evidence. The files are the command's own parameters. */
public final class InputOptions {
    private final Terminal terminal;

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the files. Default: detect it.")
    @Nullable
    String from;

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            description = "Read this journal, and look at the workspace. With no FILE: .gatewright/journal.jsonl.")
    @Nullable
    Path journal;

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "Look in this folder for the declared outputs and the present revision.")
    @Nullable
    Path workspace;

    public InputOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /**
     * The facts of one unit of work. Files alone are history, and are read as they are. The journal, which is read when
     * no file is named, is work in progress, so the present state of the workspace follows it.
     */
    public List<Fact> read(List<String> files, List<FactType> factTypes, Project project) {
        if (files.isEmpty() && from != null) {
            throw new InputException("", "--from is given, but no file", "name one, or `-` for standard input");
        }
        List<Fact> facts = new ArrayList<>();
        List<Path> journals = new ArrayList<>();
        boolean live = files.isEmpty() || journal != null;
        if (live) {
            journals.add(journal == null ? project.journal() : journal);
            facts.addAll(LiveJournal.recorded(journals.get(0), factTypes, terminal));
        }
        files.forEach(file -> LiveJournal.settle(terminal.path(file), terminal));
        List<Input> inputs = terminal.inputs(files);
        facts.addAll(adapters(factTypes, project).read(inputs, from));
        if (live || workspace != null) {
            List<Input> ours = inputs.stream()
                    .filter(new JournalAdapter(factTypes)::recognises)
                    .toList();
            ours.forEach(input -> input.path().ifPresent(journals::add));
            WorkingFolder folder = project.workspace(workspace == null ? project.root() : workspace, journals);
            // Only a journal's runs can name a revision of the folder: a transcript, for one, counts its own.
            boolean hasRevisions = live || (!ours.isEmpty() && facts.stream().anyMatch(SuiteRun.class::isInstance));
            facts.addAll(hasRevisions ? LiveJournal.present(folder, facts) : folder.observeOutputs(facts));
        }
        return facts;
    }

    /** The units of work that these files and folders hold, each to be {@link #read} alone. */
    public Units units(List<String> files, List<FactType> factTypes, Project project) {
        if (files.isEmpty() || journal != null) {
            throw new InputException(
                    "--each", "it judges files, and not the journal", "name the files or their folder");
        }
        Adapters adapters = adapters(factTypes, project);
        return new Units(files, from == null ? adapters.all() : List.of(adapters.named(from)), terminal);
    }

    private Adapters adapters(List<FactType> factTypes, Project project) {
        return new Adapters(factTypes, project.config(), terminal.environment());
    }
}
