package dev.gatewright.project;

import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A choice of the evidence of one unit of work. Files alone are history, and are read as they are. The journal is work
 * in progress, so the present state of the workspace follows it. Not thread-safe.
 */
public final class Evidence {
    private final Project project;
    private final List<FactType> factTypes;
    private final Adapters adapters;
    private final List<Input> inputs = new ArrayList<>();
    private boolean withJournal;
    private @Nullable String format;
    private @Nullable Path workspace;

    Evidence(Project project, List<FactType> factTypes) {
        this.project = project;
        this.factTypes = factTypes;
        this.adapters = new Adapters(project, factTypes);
    }

    /** The project's journal, which comes before any file. */
    public Evidence journal() {
        withJournal = true;
        return this;
    }

    /** One more file or run folder, after those before it. If it is a journal, its killed runs are recorded first. */
    public Evidence file(Path file) {
        LiveJournal.settle(file, project.caller());
        return input(Input.of(file));
    }

    /** As {@link #file}, for a stream or for text in memory. */
    public Evidence input(Input input) {
        inputs.add(input);
        return this;
    }

    /** The format of the files, one of {@link #formats()}. Otherwise each file's is told from its content. */
    public Evidence format(String name) {
        format = name;
        return this;
    }

    /** Looks in this folder for the declared outputs and the present revision, even with no journal. */
    public Evidence workspace(Path folder) {
        workspace = folder;
        return this;
    }

    /** The names of the formats on the class path, in the order in which they are tried. */
    public List<String> formats() {
        return adapters.names();
    }

    /**
     * The facts, oldest first.
     *
     * @throws InputException if a file is missing, damaged or of no known format
     */
    public List<Fact> read() {
        List<Fact> facts = new ArrayList<>();
        List<Path> journals = new ArrayList<>();
        if (withJournal) {
            journals.add(project.journal());
            facts.addAll(LiveJournal.recorded(project.journal(), factTypes, project.caller()));
        }
        facts.addAll(adapters.read(inputs, format));
        if (withJournal || workspace != null) {
            List<Input> ours = inputs.stream()
                    .filter(new JournalAdapter(factTypes)::recognises)
                    .toList();
            ours.forEach(input -> input.path().ifPresent(journals::add));
            WorkingFolder folder = project.workspace(workspace == null ? project.root() : workspace, journals);
            // Only a journal's runs can name a revision of the folder: a transcript, for one, counts its own.
            boolean hasRevisions =
                    withJournal || (!ours.isEmpty() && facts.stream().anyMatch(SuiteRun.class::isInstance));
            facts.addAll(hasRevisions ? LiveJournal.present(folder, facts) : folder.observeOutputs(facts));
        }
        return facts;
    }

    /** Searches files and folders, named from the working folder, for what can be judged alone in the chosen format. */
    public Units units(List<String> names) {
        return new Units(
                names,
                format == null ? adapters.all() : List.of(adapters.named(format)),
                project.caller().workingFolder());
    }
}
