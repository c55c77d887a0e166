package dev.gatewright.facts;

/** A step says that it is done. A state, keyed by step. */
public final class StepResult extends Fact {
    private static final Field STEP = Field.text("step", "Its id.");
    private static final Field ATTEMPT =
            Field.count("attempt", "Which attempt this was.").orElse(1L);
    static final FactType FACT_TYPE = FactType.of(
                    "step_result", "A step says that it is done.", StepResult::new, STEP, ATTEMPT)
            .keyedBy(STEP);

    private StepResult(Parts parts) {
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

    /** Which attempt this was. */
    public long attempt() {
        return values.get(ATTEMPT);
    }

    /** Builds a {@link StepResult}. */
    public static final class Builder extends Fact.Builder<StepResult, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link StepResult#step()}. Required. */
        public Builder step(String step) {
            return set(STEP, step);
        }

        /** See {@link StepResult#attempt()}. */
        public Builder attempt(long attempt) {
            return set(ATTEMPT, attempt);
        }
    }
}
