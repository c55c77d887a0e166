package dev.gatewright.adapters.agents;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.api.Internal;
import java.util.List;
import java.util.Set;

/**
 * What an agent has done so far. Immutable. A turn starts at a person's prompt: a hook's block and the news of a
 * background task continue the turn that they arrive in.
 */
public final class Transcript {
    /** What a hook's block should open with. Some hosts pass a block on as a prompt, and this one starts no turn. */
    @Internal
    public static final String BLOCK_OPENING = "Gatewright: this work is not verified yet.";

    /** What can be true of a history, beside its facts. */
    enum Trait {
        TURN_ACTED,
        TURN_EDITED_CODE,
        TESTED_SINCE_EDIT,
        BACKGROUND_WORK,
        BACKGROUND_TESTS
    }

    private final List<Fact> facts;
    private final Set<Trait> traits;

    Transcript(List<Fact> facts, Set<Trait> traits) {
        this.facts = List.copyOf(facts);
        this.traits = Set.copyOf(traits);
    }

    /**
     * The runs of tests and builds, and which of them contain others; the session, if it was interrupted;
     * and last a {@code workspace}. Revisions count the edits to code, so they compare only with each other.
     */
    public List<Fact> facts() {
        return facts;
    }

    /** Whether the last turn ran any command or changed any file, rather than only reading and answering. */
    public boolean lastTurnActed() {
        return traits.contains(Trait.TURN_ACTED);
    }

    /** Whether the last turn changed a file that counts as code. */
    public boolean lastTurnEditedCode() {
        return traits.contains(Trait.TURN_EDITED_CODE);
    }

    /** Whether some test run's outcome, good or bad, was seen for the code as it is now. */
    public boolean testedSinceLastEdit() {
        return traits.contains(Trait.TESTED_SINCE_EDIT);
    }

    /**
     * Whether a background command or agent was started and has not been seen to end. That includes a server, which never
     * will. Only Claude Code and {@code codex exec} report such ends, so for the others this is false.
     */
    public boolean backgroundWorkRunning() {
        return traits.contains(Trait.BACKGROUND_WORK);
    }

    /** Whether some of that work is a test command. */
    public boolean backgroundTestsRunning() {
        return traits.contains(Trait.BACKGROUND_TESTS);
    }
}
