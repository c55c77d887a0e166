package dev.gatewright.project;

import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Waiver;
import dev.gatewright.facts.Workspace;
import dev.gatewright.input.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A choice of the evidence of one unit of work. Files alone are history, and are read as they are. The journal is work
 * in progress, so the change and the present state of the workspace go with it, as they do with a base. Not thread-safe.
 */
public final class Evidence {
    private final Project project;
    private final List<FactType> factTypes;
    private final Adapters adapters;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Fact> underWay = new ArrayList<>();
    private UnaryOperator<Fact> label = UnaryOperator.identity();
    private boolean withJournal;
    private boolean mayLackJournal;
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
        underWay.addAll(PendingRun.settle(file, project.caller()));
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

    /** Gives each test run in the files this suite and this purpose. A null leaves what the file says. */
    public Evidence label(@Nullable String suite, @Nullable Purpose purpose) {
        label = fact -> Runs.labelled(fact, suite, purpose);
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
        return readParts().all();
    }

    /** All the facts, of which the last {@code observed} were seen just now and are in no journal. */
    record Parts(List<Fact> all, int observed) {}

    Parts readParts() {
        List<Fact> facts = new ArrayList<>();
        List<Path> journals = new ArrayList<>(List.of(project.journal()));
        boolean hasBase = project.base().isPresent();
        if (withJournal && (Files.exists(project.journal()) || !(hasBase || mayLackJournal))) {
            facts.addAll(LiveJournal.recorded(project.journal(), factTypes, project.caller()));
        }
        adapters.read(inputs, format).forEach(fact -> facts.add(label.apply(fact)));
        facts.replaceAll(new TestLists(project.logs())::restore);
        facts.addAll(underWay);
        if (!inputs.isEmpty()) {
            // Each source has compared only its own runs.
            facts.addAll(Selections.of(facts).containments());
        }
        if (!withJournal && !hasBase && workspace == null) {
            return new Parts(facts, 0);
        }
        List<Input> ours = inputs.stream()
                .filter(new JournalAdapter(factTypes)::recognises)
                .toList();
        ours.forEach(input -> input.path().ifPresent(journals::add));
        WorkingFolder folder = project.workspace(workspace == null ? project.root() : workspace, journals);
        // Only a journal's runs can name a revision of the folder: a transcript, for one, counts its own.
        boolean hasRevisions = (withJournal && (!hasBase || mayLackJournal || !facts.isEmpty()))
                || (!ours.isEmpty() && facts.stream().anyMatch(SuiteRun.class::isInstance));
        List<Fact> observed = new ArrayList<>();
        if (withJournal || hasBase) {
            observed.addAll(project.ownFacts(factTypes));
        }
        List<Fact> known = Stream.concat(facts.stream(), observed.stream()).toList();
        observed.addAll(folder.observeOutputs(known));
        if (hasRevisions || hasBase) {
            LiveChange live = new LiveChange(project, folder);
            if (hasRevisions) {
                observed.add(Workspace.builder()
                        .revision(live.snapshot().revision())
                        .source(String.valueOf(workspace == null ? project.root() : workspace))
                        .build());
            }
            if ((withJournal || hasBase) && looksAtTheRoot()) {
                live.change(Runs.revisionsIn(known)).ifPresent(change -> addBeforeWaivers(change.facts(known), facts));
            }
        }
        List<Fact> news = LiveJournal.news(observed, facts);
        facts.addAll(news);
        return new Parts(facts, news.size());
    }

    /** The start and the base are those of the project's own files. */
    private boolean looksAtTheRoot() {
        boolean same = workspace == null || Project.real(workspace).equals(Project.real(project.root()));
        if (!same && project.base().isPresent()) {
            throw new InputException(
                    String.valueOf(workspace),
                    "a base is of the project, which is another folder",
                    "run this in the workspace");
        }
        return same;
    }

    /** For a waiver, which can be a journal's first fact. */
    Evidence journalIfAny() {
        mayLackJournal = true;
        return journal();
    }

    /**
     * The change is worked out afresh each time, so it is no new evidence, and a waiver must come after it to cover it.
     * A pack that has its own type of the same name gets none of ours.
     */
    private void addBeforeWaivers(List<Fact> change, List<Fact> facts) {
        int first = (int)
                facts.stream().takeWhile(fact -> !(fact instanceof Waiver)).count();
        facts.addAll(
                first,
                change.stream().filter(fact -> factTypes.contains(fact.type())).toList());
    }

    /** Searches files and folders, named from the working folder, for what can be judged alone in the chosen format. */
    public Units units(List<String> names) {
        return new Units(
                names,
                format == null ? adapters.all() : List.of(adapters.named(format)),
                project.caller().workingFolder());
    }
}
