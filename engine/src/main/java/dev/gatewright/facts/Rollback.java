package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** An edit loop went back to its checkpoint. An event. */
public final class Rollback extends Fact {
    private static final Field DRIVE =
            Field.text("drive", "The loop that went back.").orElse("default");
    static final FactType FACT_TYPE =
            FactType.of("rollback", "An edit loop went back to its checkpoint.", Rollback::new, DRIVE);

    private Rollback(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The loop that went back. */
    public String drive() {
        return values.get(DRIVE);
    }

    /** Builds a {@link Rollback}. */
    public static final class Builder extends Fact.Builder<Rollback, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Rollback#drive()}. */
        public Builder drive(@Nullable String drive) {
            return set(DRIVE, drive);
        }
    }
}
