package dev.gatewright.hooks;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.input.Input;
import dev.gatewright.project.Caller;
import dev.gatewright.project.Project;
import dev.gatewright.project.ProjectFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers a host's hook. The gates judge the session's work, and then the stop pack judges their findings beside what
 * the turn did and the earlier blocks. Immutable and safe for any number of threads: all that lasts between stops is in
 * files. It reads the local files that a payload names.
 */
public final class AgentHook {
    private final SessionFiles files;
    private final ProjectFinder projects;
    private final Function<Project, Gates> gatesOf;
    private final Function<Project, Gates> stopGatesOf;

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
        this.files = new SessionFiles(caller.environment());
        this.projects = projects;
        this.gatesOf = gates;
        this.stopGatesOf = stopGates;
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

    private String answerStop(Payload stop, Project project) {
        Gates gates = gatesOf.apply(project);
        Gates stopPack = stopGatesOf.apply(project).snapshot();
        Optional<Memory> recalled = files.recall(stop);
        Memory memory = recalled.orElse(Memory.NONE).asOf(stop);
        Work work = Work.observe(stop, project, files);
        List<Finding> findings = gates.judge(work.facts()).findings();
        StopFacts facts = new StopFacts(stopPack.factTypes(), work, findings, memory);
        Verdict verdict = stopPack.judge(facts.all());
        if (!verdict.gates().containsValue(GateStatus.APPLIED)) {
            throw new RulesException(
                    "", "the gate `agent-stop` is off", "turn it on, or remove the hook with `init --undo`");
        }

        boolean held = verdict.decision() == Decision.BLOCK;
        List<String> blocks = new ArrayList<>(memory.blocks());
        List<String> told = new ArrayList<>(memory.told());
        told.retainAll(findings.stream().map(StopFacts::causeOf).toList());
        if (held) {
            blocks.add(work.evidence());
        } else {
            verdict.findings().stream()
                    .filter(ruling -> ruling.effect() != Effect.WAIT)
                    .flatMap(ruling -> facts.behind(ruling).stream())
                    .map(StopFacts::causeOf)
                    .forEach(told::add);
        }
        // Before the reply, since a block that cannot be counted could go on for ever.
        List<String> tasks = List.copyOf(work.background().keySet());
        files.remember(stop, new Memory(held, blocks, told.stream().distinct().toList(), tasks));
        if (recalled.isEmpty()) {
            files.prune();
        }
        return held ? Replies.block(verdict.findings(), facts) : Replies.release(verdict.findings(), facts);
    }
}
