package dev.gatewright;

import java.util.Locale;

/** What a finding asks for, weakest first. */
public enum Effect {
    /** Nothing: it is for the record. */
    NOTE,
    /** Advice for the agent's next prompt. */
    STEER,
    /** The evidence is not in yet. */
    WAIT,
    /** Do not advance; the agent can fix it. */
    BLOCK,
    /** A person must look. */
    ESCALATE;

    /** The name in JSON and in rule files, such as {@code block}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The decision when this is the strongest effect. */
    public Decision decision() {
        return switch (this) {
            case NOTE, STEER -> Decision.ALLOW;
            case WAIT -> Decision.WAIT;
            case BLOCK -> Decision.BLOCK;
            case ESCALATE -> Decision.ESCALATE;
        };
    }
}
