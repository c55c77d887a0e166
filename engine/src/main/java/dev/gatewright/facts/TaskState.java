package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** Where a task stands now. A state, keyed by task. */
public final class TaskState extends Fact {
    private static final Field TASK = Field.text("task", "Its id.");
    private static final Field NODE = Field.text("node", "The node that it is part of; by default, the task itself.")
            .optional();
    private static final Field STATUS = Field.choice("status", TaskStatus.values(), "Its status.");
    private static final Field WORKFLOW_STATE = Field.of(
                    "workflow_state", Field.Kind.NAME, "The workflow engine's own word for its state.")
            .optional();
    private static final Field OPTIONAL = Field.of(
                    "optional", Field.Kind.FLAG, "Whether the work goes on if this task fails.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "task_state",
                    "Where a task stands now.",
                    TaskState::new,
                    TASK,
                    NODE,
                    STATUS,
                    WORKFLOW_STATE,
                    OPTIONAL)
            .keyedBy(TASK);

    private TaskState(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its id. */
    public String task() {
        return values.get(TASK);
    }

    /** The node that it is part of; by default, the task itself. */
    public String node() {
        return values.has(NODE) ? values.get(NODE) : task();
    }

    /** Its status. */
    public TaskStatus status() {
        return values.get(STATUS);
    }

    /** The workflow engine's own word for its state. In lower case, with {@code _} for {@code -}. */
    public @Nullable String workflowState() {
        return values.find(WORKFLOW_STATE);
    }

    /** Whether the work goes on if this task fails. */
    public boolean optional() {
        return Boolean.TRUE.equals(values.find(OPTIONAL));
    }

    /** Builds a {@link TaskState}. */
    public static final class Builder extends Fact.Builder<TaskState, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link TaskState#task()}. Required. */
        public Builder task(String task) {
            return set(TASK, task);
        }

        /** See {@link TaskState#node()}. */
        public Builder node(@Nullable String node) {
            return set(NODE, node);
        }

        /** See {@link TaskState#status()}. Required. */
        public Builder status(TaskStatus status) {
            return set(STATUS, status);
        }

        /** See {@link TaskState#workflowState()}. */
        public Builder workflowState(@Nullable String workflowState) {
            return set(WORKFLOW_STATE, workflowState);
        }

        /** See {@link TaskState#optional()}. */
        public Builder optional(boolean optional) {
            return set(OPTIONAL, optional ? true : null);
        }
    }
}
