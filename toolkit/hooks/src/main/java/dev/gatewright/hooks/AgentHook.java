package dev.gatewright.hooks;

import dev.gatewright.Decision;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.facts.Fact;
import dev.gatewright.hooks.internal.Ahead;
import dev.gatewright.hooks.internal.Turn;
import dev.gatewright.input.Input;
import dev.gatewright.project.Caller;
import dev.gatewright.project.Project;
import dev.gatewright.project.ProjectFinder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Answers a host's hook. The gates judge the session's work, and then the stop pack judges their findings beside what
 * the turn did and the earlier blocks. Immutable and safe for any number of threads: all that lasts between stops is in
 * files. It reads the local files that a payload names.
 */
public final class AgentHook {
    /** Is shown each verdict of a stop, before the reply: the gates' for each checkout, and then the stop pack's. */
    @FunctionalInterface
    public interface Witness {
        /** What it throws fails the stop. */
        void judged(Gates gates, List<Fact> facts, Verdict verdict);
    }

    private final SessionFiles files;
    private final ProjectFinder projects;
    private final Function<Project, Gates> gatesOf;
    private final Function<Project, Gates> stopGatesOf;
    private final Function<Project, Witness> witnessOf;
    private final boolean runsFactsFrom;

    /** Judges by the config of the project that each payload names, and loads its gates at each stop. */
    public AgentHook(Caller caller) {
        this(
                caller,
                Project.finder(caller),
                project -> project.gates().build(),
                project -> project.stopGates().build());
    }

    /**
     * Judges by gates of your choice, which can be loaded once.
     *
     * @param projects finds the project of the agent's working folder
     * @param gates gives those that judge a project's work
     * @param stopGates gives those that decide whether the agent may stop, as {@link Project#stopGates()} does
     */
    public AgentHook(
            Caller caller, ProjectFinder projects, Function<Project, Gates> gates, Function<Project, Gates> stopGates) {
        this(new SessionFiles(caller.environment()), projects, gates, stopGates, project -> Stop.NOBODY, false);
    }

    private AgentHook(
            SessionFiles files,
            ProjectFinder projects,
            Function<Project, Gates> gates,
            Function<Project, Gates> stopGates,
            Function<Project, Witness> witness,
            boolean runsFactsFrom) {
        this.files = files;
        this.projects = projects;
        this.gatesOf = gates;
        this.stopGatesOf = stopGates;
        this.witnessOf = witness;
        this.runsFactsFrom = runsFactsFrom;
    }

    /** This hook, with a witness for each project, such as one that records decisions. */
    public AgentHook witnessedBy(Function<Project, Witness> witness) {
        return new AgentHook(files, projects, gatesOf, stopGatesOf, witness, runsFactsFrom);
    }

    /** This hook, which also runs a config's {@code facts_from} commands. Use it only where you trust the configs. */
    public AgentHook runningFactsFrom() {
        return new AgentHook(files, projects, gatesOf, stopGatesOf, witnessOf, true);
    }

    /**
     * The reply to a payload, as one line of JSON. An event that is not the end of a turn is only logged, for a host whose
     * work is read from a log.
     *
     * @throws GatewrightException if it cannot judge; give the host {@link #failure(Throwable)} then
     */
    public String answer(Host host, Input payload) {
        Payload event = new Payload(host, payload.text());
        if (event.isStop()) {
            return answerStop(event, projects.find(event.folder()));
        }
        if (host.isLogged()) {
            files.log(event);
        }
        return Replies.SILENT;
    }

    /** The reply that lets the agent stop, and tells the person that its work was not checked. */
    public static String failure(Throwable failure) {
        return Replies.failure(failure);
    }

    /**
     * The latest ruling in a project. Where the agent was only woken and did nothing, that is the one before.
     *
     * @throws dev.gatewright.errors.InputException if no stop was answered there, or the latest one failed
     */
    public LastStop lastStop(Project project) {
        return new LastStops(files).of(project);
    }

    /**
     * What the hook would have said at each turn end of a saved session, by a project's config. Only the session's files are
     * read: neither the disk nor the journal is as it was then. Nothing is written.
     *
     * @throws dev.gatewright.errors.InputException if it is no session of a known host
     */
    public List<TurnEnd> replay(Project project, Input session) {
        return Replay.of(session, project, judgesOf(project));
    }

    private Judges judgesOf(Project project) {
        return new Judges(
                gatesOf.apply(project).snapshot(), stopGatesOf.apply(project).snapshot());
    }

    private String answerStop(Payload payload, Project present) {
        LastStops lastStops = new LastStops(files);
        Optional<LastStops.Kept> previous = lastStops.kept(present);
        lastStops.keep(present, payload.session(), null);
        Supplier<Judges> likelyJudges = new Ahead<>(() -> judgesOf(present).warmed());
        Optional<Memory> recalled = files.recall(payload);
        Sessions.Located session = new Sessions(projects)
                .read(
                        present,
                        payload.folder().toAbsolutePath(),
                        reader -> SessionHistory.inputs(payload, reader, files));
        Project project = session.project();
        Stop stop = observe(payload, session, recalled.orElse(Memory.NONE));
        Judges judges = project.equals(present) ? likelyJudges.get() : judgesOf(project);
        Stop.Answer answer = stop.judge(
                judges,
                checkout -> runsFactsFrom && checkout.onDisk() && stop.turn().actions() > 0
                        ? checkout.project().ownFacts(judges.gates().factTypes())
                        : List.of(),
                witnessOf.apply(project));

        // Before the reply, since a block that cannot be counted could go on for ever.
        files.remember(payload, answer.memory());
        boolean nothingNew = stop.turn().isIdle() && answer.ruling().reasons().isEmpty();
        Ruling standing = previous.filter(kept -> nothingNew && kept.session().equals(payload.session()))
                .map(LastStops.Kept::ruling)
                .filter(earlier -> earlier.decision() != Decision.WAIT)
                .orElse(answer.ruling());
        Stream.of(present, project).distinct().forEach(each -> lastStops.keep(each, payload.session(), standing));
        if (recalled.isEmpty()) {
            files.prune();
        }
        return Replies.of(answer.ruling());
    }

    private Stop observe(Payload payload, Sessions.Located session, Memory memory) {
        Turn turn = new Turn(session.transcript(), memory.stops(), payload.isContinued());
        Commands commands = session.project().commands();
        return new Stop(
                turn,
                payload.lastMessage().or(turn::lastMessage).orElse(""),
                new Sessions(projects).checkouts(session.home(), turn),
                payload.backgroundTasks()
                        .map(tasks -> BackgroundTask.listed(tasks, turn, commands))
                        .orElseGet(() -> BackgroundTask.shown(turn, commands)),
                memory.asOf(turn, payload.isContinued()));
    }
}
