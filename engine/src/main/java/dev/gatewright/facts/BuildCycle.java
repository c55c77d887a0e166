package dev.gatewright.facts;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a compiler or linter in an edit loop. An event. */
public final class BuildCycle extends Fact {
    private static final Field DRIVE =
            Field.text("drive", "The loop that it belongs to.").orElse("default");
    private static final Field REVISION = Field.text("revision", "The revision of the workspace that it checked.")
            .optional();
    private static final Field ERRORS =
            Field.of("errors", Field.Kind.ERRORS, "What it reported; none for a green cycle.");
    private static final Field RESTART = Field.of(
                    "restart", Field.Kind.FLAG, "Whether the drive starts afresh here, as after a new instruction.")
            .optional();
    private static final Field SCOPE = Field.of(
                    "scope", Field.Kind.TEXTS, "The filters that narrowed it: more entries, fewer checks.")
            .optional();
    private static final Field COMMAND =
            Field.text("command", "What to type to run it again.").optional();
    private static final Field SELECTION =
            Field.text("selection", "What narrowed it, as it was typed.").optional();
    private static final Field ENDED =
            Field.choice("ended", RunEnd.values(), "How the command ended.").optional();
    private static final Field STARTED_AT =
            Field.of("started_at", Field.Kind.TIME, "When it began.").optional();
    private static final Field ENDED_AT =
            Field.of("ended_at", Field.Kind.TIME, "When it ended.").optional();
    static final FactType FACT_TYPE = FactType.of(
            "build_cycle",
            "One run of a compiler or linter in an edit loop.",
            BuildCycle::new,
            DRIVE,
            REVISION,
            ERRORS,
            RESTART,
            SCOPE,
            COMMAND,
            SELECTION,
            ENDED,
            STARTED_AT,
            ENDED_AT);

    private BuildCycle(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The loop that it belongs to. */
    public String drive() {
        return values.get(DRIVE);
    }

    /** The revision of the workspace that it checked. */
    public @Nullable String revision() {
        return values.find(REVISION);
    }

    /** What it reported; none for a green cycle. */
    public List<BuildError> errors() {
        return values.get(ERRORS);
    }

    /** Whether the drive starts afresh here, as after a new instruction. */
    public boolean restart() {
        return Boolean.TRUE.equals(values.find(RESTART));
    }

    /** The filters that narrowed it: more entries, fewer checks. */
    public @Nullable List<String> scope() {
        return values.find(SCOPE);
    }

    /** What to type to run it again. */
    public @Nullable String command() {
        return values.find(COMMAND);
    }

    /** What narrowed it, as it was typed. */
    public @Nullable String selection() {
        return values.find(SELECTION);
    }

    /** How the command ended. */
    public @Nullable RunEnd ended() {
        return values.find(ENDED);
    }

    /** When it began. */
    public @Nullable Instant startedAt() {
        return values.find(STARTED_AT);
    }

    /** When it ended. */
    public @Nullable Instant endedAt() {
        return values.find(ENDED_AT);
    }

    /** Builds a {@link BuildCycle}. */
    public static final class Builder extends Fact.Builder<BuildCycle, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link BuildCycle#drive()}. */
        public Builder drive(@Nullable String drive) {
            return set(DRIVE, drive);
        }

        /** See {@link BuildCycle#revision()}. */
        public Builder revision(@Nullable String revision) {
            return set(REVISION, revision);
        }

        /** See {@link BuildCycle#errors()}. Required. */
        public Builder errors(Collection<BuildError> errors) {
            return set(ERRORS, errors);
        }

        /** See {@link BuildCycle#restart()}. */
        public Builder restart(boolean restart) {
            return set(RESTART, restart ? true : null);
        }

        /** See {@link BuildCycle#scope()}. */
        public Builder scope(@Nullable Collection<String> scope) {
            return set(SCOPE, scope);
        }

        /** See {@link BuildCycle#command()}. */
        public Builder command(@Nullable String command) {
            return set(COMMAND, command);
        }

        /** See {@link BuildCycle#selection()}. */
        public Builder selection(@Nullable String selection) {
            return set(SELECTION, selection);
        }

        /** See {@link BuildCycle#ended()}. */
        public Builder ended(@Nullable RunEnd ended) {
            return set(ENDED, ended);
        }

        /** See {@link BuildCycle#startedAt()}. */
        public Builder startedAt(@Nullable Instant startedAt) {
            return set(STARTED_AT, startedAt);
        }

        /** See {@link BuildCycle#endedAt()}. */
        public Builder endedAt(@Nullable Instant endedAt) {
            return set(ENDED_AT, endedAt);
        }
    }
}
