package dev.gatewright.cli.hooks;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.cli.project.Project;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.run.Judge;
import java.nio.file.Path;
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
    private final Judge gates;
    private final Judge stopPack;
    private final SessionFiles files;

    /** With the judges of {@code SetupOptions.setup} and {@code SetupOptions.stopSetup}. */
    public AgentHook(Judge gates, Judge stopPack, SessionFiles files) {
        this.gates = gates;
        this.stopPack = stopPack;
        this.files = files;
    }

    /**
     * The reply, as one line of JSON. An event that is not the end of a turn is only logged, for a host whose work is
     * read from a log. Whatever keeps it from judging is thrown.
     *
     * @param projects gives the project of the agent's working folder
     */
    public String answer(Payload event, Function<Path, Project> projects) {
        return event.isStop() ? answerStop(event, projects.apply(event.folder())) : takeNote(event, files);
    }

    static String takeNote(Payload event, SessionFiles files) {
        if (event.host().isLogged()) {
            files.log(event);
        }
        return Replies.SILENT;
    }

    String answerStop(Payload stop, Project project) {
        Optional<Memory> recalled = files.recall(stop);
        Memory memory = recalled.orElse(Memory.NONE).asOf(stop);
        Work work = Work.observe(stop, project, files);
        List<Finding> findings = gates.judge(work.facts(), null).findings();
        StopFacts facts = new StopFacts(stopPack.factTypes(), work, findings, memory);
        Verdict verdict = stopPack.judge(facts.all(), null);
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
