package dev.gatewright.project;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.adapters.workspace.edits.Languages;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Waiver;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder whose work is judged, with its config and its journal. Immutable: find it again to read the config again.
 *
 * <pre>{@code
 * Project project = Project.find(Path.of("shop"));
 * try (Gates gates = project.gates().build()) {
 *     project.run(List.of("pytest")).record();
 *     Verdict verdict = gates.judge(project.facts(gates));
 * }
 * }</pre>
 */
public final class Project {
    /** The folder, in a project's root, that holds its config, journal and logs. */
    public static final String FOLDER = ".gatewright";

    /** The config's path from the root. */
    public static final String CONFIG = FOLDER + "/config.yaml";

    static final String LOGS = FOLDER + "/logs";

    private static final String GITIGNORE = """
            # Gatewright's records of this checkout. Commit config.yaml and your gates.
            /.gitignore
            /logs/
            /*.jsonl
            /*.jsonl.*
            """;

    private final Caller caller;
    private final Path root;
    private final Config config;
    private final @Nullable Path namedJournal;
    private final @Nullable Base base;

    Project(Caller caller, Path root, Config config, @Nullable Path namedJournal, @Nullable Base base) {
        this.base = base;
        this.caller = caller;
        this.root = root;
        this.config = config;
        this.namedJournal = namedJournal;
    }

    /**
     * The project that a folder lies in, for commands that run in that folder.
     *
     * @throws InputException if its config is refused
     */
    public static Project find(Path folder) {
        return finder(Caller.in(folder)).find();
    }

    /** As {@link #find}, with a choice of config and journal. */
    public static ProjectFinder finder(Caller caller) {
        return new ProjectFinder(caller);
    }

    /** The folder that holds {@code .gatewright}, or will. */
    public Path root() {
        return root;
    }

    /** With its defaults, if there is no file. */
    public Config config() {
        return config;
    }

    /** {@code .gatewright/journal.jsonl}, unless another was named. It need not exist yet. */
    public Path journal() {
        return namedJournal != null
                ? namedJournal
                : root.resolve(FOLDER).resolve("journal.jsonl").normalize();
    }

    /** The gates that the config chooses, with its settings. Later choices on the builder win. */
    public Gates.Builder gates() {
        Gates.Builder gates = Gates.builder();
        config.applyTo(gates, false);
        return gates;
    }

    /** As {@link #gates()}, with another whole pack. One that the config names then need not exist. */
    public Gates.Builder gates(Path pack) {
        Gates.Builder gates = Gates.builder().rules(pack);
        config.applyTo(gates, true);
        return gates;
    }

    /** The pack that decides whether an agent may stop, as the config chooses and sets it. */
    public Gates.Builder stopGates() {
        Gates.Builder gates = Gates.builder().shipped("stop");
        config.applyToStopPack(gates);
        return gates;
    }

    /** Prepares a test or build command, as a program and its arguments. {@link Run#record()} starts it. */
    public Run run(List<String> command) {
        return new Run(this, command);
    }

    /**
     * What {@code gatewright check} judges: the journal, the change, the project's own facts, and the workspace as it is now.
     *
     * @throws InputException if there is neither a journal nor a base, the journal is damaged, or a {@code facts_from} command fails
     */
    public List<Fact> facts(Gates gates) {
        return evidence(gates.factTypes()).journal().read();
    }

    /**
     * What the journal holds, and a fact for each run that is under way; none if there is no journal.
     *
     * @throws InputException if the journal is damaged
     */
    public List<Fact> recorded(List<FactType> factTypes) {
        return Files.notExists(journal())
                ? List.of()
                : LiveJournal.recorded(journal(), factTypes, caller).stream()
                        .map(new TestLists(logs())::restore)
                        .toList();
    }

    /** Starts a choice of files to read facts of these types from. */
    public Evidence evidence(List<FactType> factTypes) {
        return new Evidence(this, factTypes);
    }

    /** Appends to the journal: all of the facts, or none. */
    public void append(List<? extends Fact> facts) {
        Path journal = journalToAppendTo();
        if (Files.notExists(journal)) {
            // To delete the journal is to end its unit of work.
            Folders.delete(Start.storeOf(journal));
        }
        PendingRun.append(journal, facts, caller);
    }

    /**
     * Lets findings stand without blocking, until there is new evidence.
     *
     * @return the findings that the waiver covers. It is appended even if there are none, with a warning
     * @throws InputException if no gate has the waiver's code or id
     */
    public List<Finding> waive(Gates gates, Waiver waiver) {
        return new Waiving(this, gates.snapshot(), waiver).append();
    }

    /**
     * Begins a unit of work from the files as they are. Otherwise the first run does.
     *
     * @param name may be empty
     * @return where the old journal was put, if it held anything
     * @throws InputException if a run is under way
     */
    public Optional<Path> start(String name) {
        return new UnitOfWork(this).start(name.strip());
    }

    /** The name that the journal's unit of work was {@link #start started} with, or else when it began. */
    public Optional<String> unitName() {
        return new UnitOfWork(this).name();
    }

    /** The commit that is checked out, if the project is in a git repository that has one. */
    public Optional<String> commit() {
        return new UnitOfWork(this).head();
    }

    /**
     * Runs each of the config's checks that the change owes, once, and gives the {@link #facts} as they are then.
     *
     * @param prepare is given each run before it starts, such as to show its output
     * @throws InputException if there is no base, no start and no commit to measure the change from
     */
    public List<Fact> verify(Gates gates, Consumer<Run> prepare) throws InterruptedException {
        return new Verifying(this, gates, prepare).verify();
    }

    /**
     * Accepts protected files as they are now.
     *
     * @param paths files or folders, from the working folder
     * @return the files, from the root
     * @throws InputException if a path names no protected file; nothing is then approved
     */
    public List<String> approve(List<Path> paths, String by, @Nullable String reason) {
        return new Approving(this, by, reason).append(paths);
    }

    /** Deletes the logs, lists of test ids and noted files of ended work that are older than this, and gives their bytes. */
    public long prune(Duration age) {
        return new Pruning(this, Instant.now().minus(age)).prune();
    }

    /**
     * Edits that you know of yourself, as this project's config sees them.
     *
     * @param base what they are measured from, in words that can follow "since"
     */
    public Change change(String base, List<Edit> edits) {
        return new Change(this, base, edits);
    }

    /**
     * Runs the config's {@code facts_from} commands. Call it only for a project whose config you trust.
     *
     * @throws InputException if one fails, takes over a minute, or prints anything but facts of these types
     */
    public List<Fact> ownFacts(List<FactType> factTypes) {
        return config.policy().factsFrom().stream()
                .flatMap(command -> new OwnFacts(this, command, OwnFacts.PATIENCE).read(factTypes).stream())
                .toList();
    }

    /**
     * The built-in languages, and those in {@code .gatewright/languages}.
     *
     * @throws InputException if one of those is malformed
     */
    public Languages languages() {
        return config.ownFolder("languages").map(Languages.builtIn()::with).orElseGet(Languages::builtIn);
    }

    /** The root, under the config's filter. */
    public WorkingFolder workspace() {
        return workspace(root, List.of(journal()));
    }

    /**
     * The built-in runners, and those in {@code .gatewright/runners}.
     *
     * @throws InputException if a runner's file is refused
     */
    public Runners runners() {
        return Runners.builtIn().with(runnerFiles());
    }

    /** The reader of command lines, with the project's runners and its config's {@code commands}. */
    public Commands commands() {
        return Commands.of(runners(), config.commands());
    }

    List<Input> runnerFiles() {
        return config.ownFolder("runners").map(Runners::filesIn).orElse(List.of());
    }

    Caller caller() {
        return caller;
    }

    Optional<Base> base() {
        return Optional.ofNullable(base);
    }

    /** This project, for commands that run in its root. */
    Project fromItsRoot() {
        return new Project(new CallerIn(root, caller), root, config, namedJournal, base);
    }

    /** Beside the journal. */
    Path logs() {
        return namedJournal == null
                ? root.resolve(LOGS)
                : namedJournal.resolveSibling(namedJournal.getFileName() + ".logs");
    }

    /** How a fact names a file in {@link #logs()}: from the root, or else from the folder of a named journal. */
    String refTo(Path log) {
        return (namedJournal == null ? LOGS : String.valueOf(logs().getFileName())) + "/" + log.getFileName();
    }

    Path journalToAppendTo() {
        if (namedJournal == null) {
            makeFolder();
        }
        return journal();
    }

    /** A folder under this project's filter. The journals are left out, or recording a pass would make it stale. */
    WorkingFolder workspace(Path folder, List<Path> journals) {
        List<String> globs = new ArrayList<>();
        Path top = real(folder);
        for (Path journal : journals) {
            Path file = real(journal);
            if (file.startsWith(top)) {
                StringBuilder glob = new StringBuilder();
                top.relativize(file)
                        .forEach(name -> glob.append('/').append(name.toString().replaceAll("[\\\\*?\\[]", "\\\\$0")));
                Stream.of("", ".pending", ".torn-*", ".logs", Start.SUFFIX + "*", UnitOfWork.EARLIER)
                        .forEach(suffix -> globs.add(glob + suffix));
            }
        }
        return WorkingFolder.at(folder, config.filter().never(Globs.of(globs)));
    }

    /** Makes {@code .gatewright}, with a {@code .gitignore} that keeps the journal and the logs out of git. */
    void makeFolder() {
        Path gitignore = root.resolve(FOLDER).resolve(".gitignore");
        try {
            // A full disk leaves it empty.
            if (!Files.exists(gitignore, LinkOption.NOFOLLOW_LINKS)
                    || (Files.isRegularFile(gitignore, LinkOption.NOFOLLOW_LINKS) && Files.size(gitignore) == 0)) {
                Files.createDirectories(root.resolve(FOLDER));
                Files.writeString(gitignore, GITIGNORE);
            }
        } catch (IOException failure) {
            throw InputException.unwritable(root.resolve(FOLDER).normalize().toString(), failure);
        }
    }

    /** With links followed, as far as the path exists. */
    static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
