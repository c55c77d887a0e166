package dev.gatewright.facts;

/** A session's agent host fired a hook. An event. */
public final class HookEvent extends Fact {
    private static final Field SESSION = Field.text("session", "The session that it belongs to.");
    private static final Field EVENT = Field.of("event", Field.Kind.NAME, "The hook's name, such as Stop.");
    static final FactType FACT_TYPE =
            FactType.of("hook_event", "A session's agent host fired a hook.", HookEvent::new, SESSION, EVENT);

    private HookEvent(Parts parts) {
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

    /** The hook's name, such as Stop. In lower case, with {@code _} for {@code -}. */
    public String event() {
        return values.get(EVENT);
    }

    /** Builds a {@link HookEvent}. */
    public static final class Builder extends Fact.Builder<HookEvent, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link HookEvent#session()}. Required. */
        public Builder session(String session) {
            return set(SESSION, session);
        }

        /** See {@link HookEvent#event()}. Required. */
        public Builder event(String event) {
            return set(EVENT, event);
        }
    }
}
