package dev.gatewright.facts;

/** A person accepts a finding, on the evidence before this fact. An event. */
public final class Waiver extends Fact {
    private static final Field CODE = Field.text("code", "The finding's code, or a gate's id for all its codes.");
    private static final Field SUBJECT = Field.text("subject", "The finding's subject.");
    private static final Field BY = Field.text("by", "Who accepts it.");
    private static final Field REASON = Field.text("reason", "Why.");
    static final FactType FACT_TYPE = FactType.of(
            "waiver",
            "A person accepts a finding, on the evidence before this fact.",
            Waiver::new,
            CODE,
            SUBJECT,
            BY,
            REASON);

    private Waiver(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The finding's code, or a gate's id for all its codes. */
    public String code() {
        return values.get(CODE);
    }

    /** The finding's subject. */
    public String subject() {
        return values.get(SUBJECT);
    }

    /** Who accepts it. */
    public String by() {
        return values.get(BY);
    }

    /** Why. */
    public String reason() {
        return values.get(REASON);
    }

    /** Builds a {@link Waiver}. */
    public static final class Builder extends Fact.Builder<Waiver, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Waiver#code()}. Required. */
        public Builder code(String code) {
            return set(CODE, code);
        }

        /** See {@link Waiver#subject()}. Required. */
        public Builder subject(String subject) {
            return set(SUBJECT, subject);
        }

        /** See {@link Waiver#by()}. Required. */
        public Builder by(String by) {
            return set(BY, by);
        }

        /** See {@link Waiver#reason()}. Required. */
        public Builder reason(String reason) {
            return set(REASON, reason);
        }
    }
}
