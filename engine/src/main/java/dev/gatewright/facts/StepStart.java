package dev.gatewright.facts;

/** A step asks to start. A state, keyed by step. */
public final class StepStart extends Fact {
    private static final Field STEP = Field.text("step", "Its id.");
    static final FactType FACT_TYPE = FactType.of("step_start", "A step asks to start.", StepStart::new, STEP)
            .keyedBy(STEP);

    private StepStart(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its id. */
    public String step() {
        return values.get(STEP);
    }

    /** Builds a {@link StepStart}. */
    public static final class Builder extends Fact.Builder<StepStart, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link StepStart#step()}. Required. */
        public Builder step(String step) {
            return set(STEP, step);
        }
    }
}
