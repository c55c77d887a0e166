package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** An attempt that the orchestrator has already recorded. A state, keyed by run and event number. */
public final class AttemptRecord extends Fact {
    private static final Field RUN =
            Field.text("run", "The run of the workflow.").orElse("default");
    private static final Field EVENT_NO = Field.count("event_no", "The number of the event that closed it.");
    private static final Field TASK = Field.text("task", "The task that was attempted.");
    private static final Field ATTEMPT = Field.count("attempt", "The number of the attempt.");
    private static final Field OUTCOME = Field.choice("outcome", AttemptOutcome.values(), "How it ended.");
    static final FactType FACT_TYPE = FactType.of(
                    "attempt_record",
                    "An attempt that the orchestrator has already recorded.",
                    AttemptRecord::new,
                    RUN,
                    EVENT_NO,
                    TASK,
                    ATTEMPT,
                    OUTCOME)
            .keyedBy(RUN, EVENT_NO);

    private AttemptRecord(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The run of the workflow. */
    public String run() {
        return values.get(RUN);
    }

    /** The number of the event that closed it. */
    public long eventNo() {
        return values.get(EVENT_NO);
    }

    /** The task that was attempted. */
    public String task() {
        return values.get(TASK);
    }

    /** The number of the attempt. */
    public long attempt() {
        return values.get(ATTEMPT);
    }

    /** How it ended. */
    public AttemptOutcome outcome() {
        return values.get(OUTCOME);
    }

    /** Builds an {@link AttemptRecord}. */
    public static final class Builder extends Fact.Builder<AttemptRecord, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link AttemptRecord#run()}. */
        public Builder run(@Nullable String run) {
            return set(RUN, run);
        }

        /** See {@link AttemptRecord#eventNo()}. Required. */
        public Builder eventNo(long eventNo) {
            return set(EVENT_NO, eventNo);
        }

        /** See {@link AttemptRecord#task()}. Required. */
        public Builder task(String task) {
            return set(TASK, task);
        }

        /** See {@link AttemptRecord#attempt()}. Required. */
        public Builder attempt(long attempt) {
            return set(ATTEMPT, attempt);
        }

        /** See {@link AttemptRecord#outcome()}. Required. */
        public Builder outcome(AttemptOutcome outcome) {
            return set(OUTCOME, outcome);
        }
    }
}
