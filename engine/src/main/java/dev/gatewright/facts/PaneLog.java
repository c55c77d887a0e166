package dev.gatewright.facts;

/** The size of a session's terminal log. A state, keyed by session. */
public final class PaneLog extends Fact {
    private static final Field SESSION = Field.text("session", "The session that it belongs to.");
    private static final Field BYTES =
            Field.count("bytes", "Its size; 0 for a log that was created and never written.");
    static final FactType FACT_TYPE = FactType.of(
                    "pane_log", "The size of a session's terminal log.", PaneLog::new, SESSION, BYTES)
            .keyedBy(SESSION);

    private PaneLog(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The session that it belongs to. */
    public String session() {
        return values.get(SESSION);
    }

    /** Its size; 0 for a log that was created and never written. */
    public long bytes() {
        return values.get(BYTES);
    }

    /** Builds a {@link PaneLog}. */
    public static final class Builder extends Fact.Builder<PaneLog, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link PaneLog#session()}. Required. */
        public Builder session(String session) {
            return set(SESSION, session);
        }

        /** See {@link PaneLog#bytes()}. Required. */
        public Builder bytes(long bytes) {
            return set(BYTES, bytes);
        }
    }
}
