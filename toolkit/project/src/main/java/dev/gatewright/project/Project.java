package dev.gatewright.project;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Waiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    Project(Caller caller, Path root, Config config, @Nullable Path namedJournal) {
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
     * What {@code gatewright check} judges: the journal, and then the workspace as it is now.
     *
     * @throws InputException if there is no journal yet, or it is damaged
     */
    public List<Fact> facts(Gates gates) {
        return evidence(gates.factTypes()).journal().read();
    }

    /** Starts a choice of files to read facts of these types from. */
    public Evidence evidence(List<FactType> factTypes) {
        return new Evidence(this, factTypes);
    }

    /** Appends to the journal: all of the facts, or none. */
    public void append(List<? extends Fact> facts) {
        PendingRun.append(journalToAppendTo(), facts, caller);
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

    /** The root, under the config's filter. */
    public WorkingFolder workspace() {
        return workspace(root, List.of(journal()));
    }

    Caller caller() {
        return caller;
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
                globs.addAll(List.of(glob.toString(), glob + ".pending", glob + ".torn-*"));
            }
        }
        return WorkingFolder.at(folder, config.filter(globs));
    }

    /** Makes {@code .gatewright}, with a {@code .gitignore} that keeps the journal and the logs out of git. */
    void makeFolder() {
        Path gitignore = root.resolve(FOLDER).resolve(".gitignore");
        try {
            if (!Files.exists(gitignore, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(root.resolve(FOLDER));
                Files.writeString(gitignore, GITIGNORE);
            }
        } catch (IOException failure) {
            throw InputException.unwritable(root.resolve(FOLDER).normalize().toString(), failure);
        }
    }

    /** With links followed, as far as the path exists. */
    private static Path real(Path path) {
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
