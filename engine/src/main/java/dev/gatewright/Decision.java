package dev.gatewright;

import java.util.Locale;

/** What the caller should do with the work, weakest first. */
public enum Decision {
    /** Advance: at least one gate applied, and nothing stands. */
    ALLOW,
    /** Ask again when more evidence is in. */
    WAIT,
    /** Do not advance; the agent can fix it. */
    BLOCK,
    /** A person must look. */
    ESCALATE;

    /** The name in JSON, such as {@code allow}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
