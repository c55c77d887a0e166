package dev.gatewright.facts;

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
    static final FactType FACT_TYPE = FactType.of(
            "build_cycle",
            "One run of a compiler or linter in an edit loop.",
            BuildCycle::new,
            DRIVE,
            REVISION,
            ERRORS,
            RESTART);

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
    }
}
