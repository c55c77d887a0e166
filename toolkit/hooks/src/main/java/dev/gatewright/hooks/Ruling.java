package dev.gatewright.hooks;

import dev.gatewright.Decision;
import java.util.List;

/**
 * What the hook decided at a stop. Only Gatewright makes these, and later releases may add components.
 *
 * @param decision the stop pack's. Only {@code BLOCK} sends the agent back
 * @param reasons codes, strongest first: of the gates' findings that hold the agent, and otherwise of the stop pack's
 * @param message for the agent if it is sent back, and otherwise for the person; empty if there is nothing to say
 */
public record Ruling(Decision decision, List<String> reasons, String message) {
    /** Keeps a copy of the reasons. */
    public Ruling {
        reasons = List.copyOf(reasons);
    }

    /** Whether the agent is sent back to work. */
    public boolean holds() {
        return decision == Decision.BLOCK;
    }
}
