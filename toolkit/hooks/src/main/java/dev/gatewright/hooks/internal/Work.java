package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The work in one checkout at a stop.
 *
 * @param facts what the gates judge
 * @param edits this turn's
 * @param runs the session's and the journal's, by their {@code seq} among the facts
 */
public record Work(String checkout, List<Fact> facts, List<NetEdit> edits, Map<Long, Run> runs) {
    /**
     * A test or build command.
     *
     * @param editsBefore how many of {@link #edits} came before it
     * @param outside whether its folder lies in no checkout
     */
    public record Run(Moment.Run moment, int editsBefore, boolean outside) {}

    /** With the facts that {@code check} would judge. {@code own} are the project's own. */
    public static Work observe(Checkout checkout, Turn turn, List<FactType> factTypes, List<Fact> own) {
        if (!checkout.onDisk()) {
            return new WorkFacts(checkout, turn, factTypes, new Recorded()).read(Optional.empty(), own);
        }
        Project project = checkout.project();
        Recorded journal = new Recorded(
                project, factTypes, checkout.name(), turn.transcript().moments());
        try (Disk disk = new Disk(checkout, turn)) {
            return new WorkFacts(checkout, turn, factTypes, journal).read(Optional.of(disk), own);
        }
    }

    /** With only what a stop pack of format 1 was written for: the transcript's facts and the declared outputs. */
    public static Work forFormatOne(Checkout checkout, Transcript transcript) {
        List<Fact> facts = new ArrayList<>(transcript.facts());
        if (checkout.onDisk()) {
            facts.addAll(DeclaredOutputs.of(checkout.project()));
            facts.addAll(checkout.project().workspace().observeOutputs(facts));
        }
        return new Work("", facts, List.of(), Map.of());
    }
}
