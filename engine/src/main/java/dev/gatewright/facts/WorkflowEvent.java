package dev.gatewright.facts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One entry of a workflow engine's event log. A state, keyed by run and event number. */
public final class WorkflowEvent extends Fact {
    private static final Field RUN =
            Field.text("run", "The run of the workflow.").orElse("default");
    private static final Field EVENT_NO = Field.count("event_no", "Its place among the events of the run.");
    private static final Field EVENT = Field.choice("event", Lifecycle.values(), "What happened.");
    private static final Field TASK = Field.text(
                    "task", "The task that it happened to; required except when the controller starts.")
            .optional();
    private static final Field ATTEMPT =
            Field.count("attempt", "The number of the attempt.").optional();
    private static final Field AT =
            Field.of("at", Field.Kind.TIME, "When it happened.").optional();
    private static final Field PRE_AGENT = Field.of(
                    "pre_agent", Field.Kind.FLAG, "Whether the attempt never reached an agent.")
            .orElse(false);
    private static final Field CAUSE = Field.of("cause", Field.Kind.TEXT, "Why the attempt failed or was canceled.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "workflow_event",
                    "One entry of a workflow engine's event log.",
                    WorkflowEvent::new,
                    RUN,
                    EVENT_NO,
                    EVENT,
                    TASK,
                    ATTEMPT,
                    AT,
                    PRE_AGENT,
                    CAUSE)
            .keyedBy(RUN, EVENT_NO);

    private WorkflowEvent(Parts parts) {
        super(parts);
        values.require(
                task() != null || event() == Lifecycle.CONTROLLER_STARTED,
                TASK,
                "needs `task`",
                "give it one; only `controller_started` has none");
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The run of the workflow. */
    public String run() {
        return values.get(RUN);
    }

    /** Its place among the events of the run. */
    public long eventNo() {
        return values.get(EVENT_NO);
    }

    /** What happened. */
    public Lifecycle event() {
        return values.get(EVENT);
    }

    /** The task that it happened to; required except when the controller starts. */
    public @Nullable String task() {
        return values.find(TASK);
    }

    /** The number of the attempt. */
    public @Nullable Long attempt() {
        return values.find(ATTEMPT);
    }

    /** When it happened. */
    public @Nullable Instant at() {
        return values.find(AT);
    }

    /** Whether the attempt never reached an agent. */
    public boolean preAgent() {
        return values.get(PRE_AGENT);
    }

    /** Why the attempt failed or was canceled. */
    public @Nullable String cause() {
        return values.find(CAUSE);
    }

    /** Builds a {@link WorkflowEvent}. */
    public static final class Builder extends Fact.Builder<WorkflowEvent, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link WorkflowEvent#run()}. */
        public Builder run(@Nullable String run) {
            return set(RUN, run);
        }

        /** See {@link WorkflowEvent#eventNo()}. Required. */
        public Builder eventNo(long eventNo) {
            return set(EVENT_NO, eventNo);
        }

        /** See {@link WorkflowEvent#event()}. Required. */
        public Builder event(Lifecycle event) {
            return set(EVENT, event);
        }

        /** See {@link WorkflowEvent#task()}. */
        public Builder task(@Nullable String task) {
            return set(TASK, task);
        }

        /** See {@link WorkflowEvent#attempt()}. */
        public Builder attempt(long attempt) {
            return set(ATTEMPT, attempt);
        }

        /** See {@link WorkflowEvent#attempt()}. */
        public Builder attempt(@Nullable Long attempt) {
            return set(ATTEMPT, attempt);
        }

        /** See {@link WorkflowEvent#at()}. */
        public Builder at(@Nullable Instant at) {
            return set(AT, at);
        }

        /** See {@link WorkflowEvent#preAgent()}. */
        public Builder preAgent(boolean preAgent) {
            return set(PRE_AGENT, preAgent);
        }

        /** See {@link WorkflowEvent#cause()}. */
        public Builder cause(@Nullable String cause) {
            return set(CAUSE, cause);
        }
    }
}
