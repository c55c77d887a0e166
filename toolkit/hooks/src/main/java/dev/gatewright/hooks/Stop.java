package dev.gatewright.hooks;

import dev.gatewright.Effect;
import dev.gatewright.GateStatus;
import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.Fact;
import dev.gatewright.hooks.internal.Checkout;
import dev.gatewright.hooks.internal.PastStop;
import dev.gatewright.hooks.internal.RunFacts;
import dev.gatewright.hooks.internal.Turn;
import dev.gatewright.hooks.internal.Work;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * An agent's wish to end its turn, with all that was observed of it.
 *
 * @param message its last words, or empty
 * @param checkouts the project's own first
 * @param memory what the earlier stops left
 */
record Stop(Turn turn, String message, List<Checkout> checkouts, List<BackgroundTask> tasks, Memory memory) {
    static final AgentHook.Witness NOBODY = (gates, facts, verdict) -> {};

    /** A ruling, and what it leaves for the next stop. */
    record Answer(Ruling ruling, Memory memory) {}

    /**
     * The gates judge the work in each checkout, and then the stop pack judges their findings beside the turn.
     *
     * @param ownFacts gives what a checkout's config adds to the evidence
     */
    Answer judge(Judges judges, Function<Checkout, List<Fact>> ownFacts, AgentHook.Witness witness) {
        Gates gates = judges.gates();
        Gates stopPack = judges.stopPack();
        StopFacts facts = new StopFacts(stopPack.factTypes(), this);
        List<Work> works = facts.declares("agent_turn")
                ? checkouts.stream()
                        .map(checkout -> Work.observe(checkout, turn, gates.factTypes(), ownFacts.apply(checkout)))
                        .toList()
                : List.of(Work.forFormatOne(checkouts.get(0), turn.transcript()));
        works.forEach(work ->
                facts.addFindings(work, judged(gates, work.facts(), witness).findings()));
        String evidence = RunFacts.digest(
                works.stream().flatMap(work -> work.facts().stream()).toList());

        facts.addTurn(works, evidence);
        Verdict verdict = judged(stopPack, facts.all(), witness);
        if (!verdict.gates().containsValue(GateStatus.APPLIED)) {
            throw new RulesException(
                    "", "the gate `agent-stop` is off", "turn it on, or remove the hook with `init --undo`");
        }
        return new Answer(Wording.of(verdict, facts), remembered(verdict, facts, evidence));
    }

    private static Verdict judged(Gates gates, List<Fact> facts, AgentHook.Witness witness) {
        Verdict verdict = gates.judge(facts);
        witness.judged(gates, facts, verdict);
        return verdict;
    }

    private Memory remembered(Verdict verdict, StopFacts facts, String evidence) {
        PastStop.Outcome outcome = switch (verdict.decision()) {
            case BLOCK -> PastStop.Outcome.HELD;
            case WAIT -> PastStop.Outcome.AWAITED;
            case ALLOW, ESCALATE -> PastStop.Outcome.RELEASED;
        };
        List<String> blocks = new ArrayList<>(memory.blocks());
        Set<String> told = new LinkedHashSet<>(memory.told());
        told.retainAll(facts.causes());
        if (outcome == PastStop.Outcome.HELD) {
            blocks.add(evidence);
        } else if (outcome == PastStop.Outcome.RELEASED) {
            verdict.findings().stream()
                    .filter(ruling -> ruling.effect() != Effect.WAIT)
                    .flatMap(ruling -> facts.behind(ruling).stream())
                    .forEach(finding -> told.add(StopFacts.causeOf(finding)));
        }
        List<String> running = tasks.stream().map(BackgroundTask::name).toList();
        return memory.after(new PastStop(turn.end(), outcome), blocks, List.copyOf(told), running);
    }
}
