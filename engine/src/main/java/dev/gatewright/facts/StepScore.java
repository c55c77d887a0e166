package dev.gatewright.facts;

/** The score of one attempt at a step. A state, keyed by step and attempt. */
public final class StepScore extends Fact {
    private static final Field STEP = Field.text("step", "The step that was scored.");
    private static final Field ATTEMPT = Field.count("attempt", "The attempt that was scored.");
    private static final Field RUBRIC = Field.text("rubric", "The id of the rubric that gave the score.");
    private static final Field SCORE = Field.of("score", Field.Kind.NUMBER, "The score; higher is better.");
    static final FactType FACT_TYPE = FactType.of(
                    "step_score", "The score of one attempt at a step.", StepScore::new, STEP, ATTEMPT, RUBRIC, SCORE)
            .keyedBy(STEP, ATTEMPT);

    private StepScore(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The step that was scored. */
    public String step() {
        return values.get(STEP);
    }

    /** The attempt that was scored. */
    public long attempt() {
        return values.get(ATTEMPT);
    }

    /** The id of the rubric that gave the score. */
    public String rubric() {
        return values.get(RUBRIC);
    }

    /** The score; higher is better. */
    public double score() {
        return values.get(SCORE);
    }

    /** Builds a {@link StepScore}. */
    public static final class Builder extends Fact.Builder<StepScore, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link StepScore#step()}. Required. */
        public Builder step(String step) {
            return set(STEP, step);
        }

        /** See {@link StepScore#attempt()}. Required. */
        public Builder attempt(long attempt) {
            return set(ATTEMPT, attempt);
        }

        /** See {@link StepScore#rubric()}. Required. */
        public Builder rubric(String rubric) {
            return set(RUBRIC, rubric);
        }

        /** See {@link StepScore#score()}. Required. */
        public Builder score(double score) {
            return set(SCORE, score);
        }
    }
}
