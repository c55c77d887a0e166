package dev.gatewright.facts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An agent session was launched. Launching an id again starts it afresh. A state, keyed by session. */
public final class Session extends Fact {
    private static final Field SESSION = Field.text("session", "Its id.");
    private static final Field LAUNCHED_AT = Field.of("launched_at", Field.Kind.TIME, "When it was launched.");
    private static final Field PROMPT =
            Field.text("prompt", "What it was told.").orElse("");
    private static final Field SPEC =
            Field.text("spec", "The path of the file that it owes.").optional();
    private static final Field LABEL = Field.text("label", "The name of a side job, which is not bound to the spec.")
            .optional();
    private static final Field STORY =
            Field.text("story", "The story that it works on.").optional();
    private static final Field CWD =
            Field.text("cwd", "The folder that its relative paths start from.").optional();
    private static final Field SUPERSEDES = Field.text(
                    "supersedes", "The id of an earlier session that it takes over from.")
            .optional();
    private static final Field ADVISORY = Field.of(
                    "advisory", Field.Kind.FLAG, "Whether the work goes on however this session ends.")
            .optional();
    private static final Field WAITS_AT = Field.of(
                    "waits_at", Field.Kind.NAME, "A status with which it may rightly end, to wait for a person.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "session",
                    "An agent session was launched. Launching an id again starts it afresh.",
                    Session::new,
                    SESSION,
                    LAUNCHED_AT,
                    PROMPT,
                    SPEC,
                    LABEL,
                    STORY,
                    CWD,
                    SUPERSEDES,
                    ADVISORY,
                    WAITS_AT)
            .keyedBy(SESSION);

    private Session(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its id. */
    public String session() {
        return values.get(SESSION);
    }

    /** When it was launched. */
    public Instant launchedAt() {
        return values.get(LAUNCHED_AT);
    }

    /** What it was told. */
    public String prompt() {
        return values.get(PROMPT);
    }

    /** The path of the file that it owes. */
    public @Nullable String spec() {
        return values.find(SPEC);
    }

    /** The name of a side job, which is not bound to the spec. */
    public @Nullable String label() {
        return values.find(LABEL);
    }

    /** The story that it works on. */
    public @Nullable String story() {
        return values.find(STORY);
    }

    /** The folder that its relative paths start from. */
    public @Nullable String cwd() {
        return values.find(CWD);
    }

    /** The id of an earlier session that it takes over from. */
    public @Nullable String supersedes() {
        return values.find(SUPERSEDES);
    }

    /** Whether the work goes on however this session ends. */
    public boolean advisory() {
        return Boolean.TRUE.equals(values.find(ADVISORY));
    }

    /** A status with which it may rightly end, to wait for a person. In lower case, with {@code _} for {@code -}. */
    public @Nullable String waitsAt() {
        return values.find(WAITS_AT);
    }

    /** Builds a {@link Session}. */
    public static final class Builder extends Fact.Builder<Session, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Session#session()}. Required. */
        public Builder session(String session) {
            return set(SESSION, session);
        }

        /** See {@link Session#launchedAt()}. Required. */
        public Builder launchedAt(Instant launchedAt) {
            return set(LAUNCHED_AT, launchedAt);
        }

        /** See {@link Session#prompt()}. */
        public Builder prompt(@Nullable String prompt) {
            return set(PROMPT, prompt);
        }

        /** See {@link Session#spec()}. */
        public Builder spec(@Nullable String spec) {
            return set(SPEC, spec);
        }

        /** See {@link Session#label()}. */
        public Builder label(@Nullable String label) {
            return set(LABEL, label);
        }

        /** See {@link Session#story()}. */
        public Builder story(@Nullable String story) {
            return set(STORY, story);
        }

        /** See {@link Session#cwd()}. */
        public Builder cwd(@Nullable String cwd) {
            return set(CWD, cwd);
        }

        /** See {@link Session#supersedes()}. */
        public Builder supersedes(@Nullable String supersedes) {
            return set(SUPERSEDES, supersedes);
        }

        /** See {@link Session#advisory()}. */
        public Builder advisory(boolean advisory) {
            return set(ADVISORY, advisory ? true : null);
        }

        /** See {@link Session#waitsAt()}. */
        public Builder waitsAt(@Nullable String waitsAt) {
            return set(WAITS_AT, waitsAt);
        }
    }
}
