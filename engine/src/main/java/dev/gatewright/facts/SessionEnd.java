package dev.gatewright.facts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A session is over. A state, keyed by session. */
public final class SessionEnd extends Fact {
    private static final Field SESSION = Field.text("session", "The session that ended.");
    private static final Field OUTCOME = Field.choice("outcome", Ending.values(), "How it ended.");
    private static final Field AT =
            Field.of("at", Field.Kind.TIME, "When it ended.").optional();
    static final FactType FACT_TYPE = FactType.of(
                    "session_end", "A session is over.", SessionEnd::new, SESSION, OUTCOME, AT)
            .keyedBy(SESSION);

    private SessionEnd(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The session that ended. */
    public String session() {
        return values.get(SESSION);
    }

    /** How it ended. */
    public Ending outcome() {
        return values.get(OUTCOME);
    }

    /** When it ended. */
    public @Nullable Instant at() {
        return values.find(AT);
    }

    /** Builds a {@link SessionEnd}. */
    public static final class Builder extends Fact.Builder<SessionEnd, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link SessionEnd#session()}. Required. */
        public Builder session(String session) {
            return set(SESSION, session);
        }

        /** See {@link SessionEnd#outcome()}. Required. */
        public Builder outcome(Ending outcome) {
            return set(OUTCOME, outcome);
        }

        /** See {@link SessionEnd#at()}. */
        public Builder at(@Nullable Instant at) {
            return set(AT, at);
        }
    }
}
