package dev.gatewright.adapters.orchestrators.internal;

import dev.gatewright.facts.TaskState;
import dev.gatewright.facts.TaskStatus;

/**
 * Where an orchestrator says that some work stands.
 *
 * @param status the nearest of Gatewright's statuses
 * @param word the orchestrator's own word
 */
public record Standing(TaskStatus status, String word) {
    public static final Standing RUNNING = new Standing(TaskStatus.RUNNING, "running");
    public static final Standing FAILED = new Standing(TaskStatus.FAILED, "failed");
    public static final Standing CANCELED = new Standing(TaskStatus.FAILED, "canceled");

    /** The state of a task that stands so. */
    public TaskState.Builder ofTask(String task, String source) {
        return TaskState.builder().task(task).status(status).workflowState(word).source(source);
    }

    /** A whole run as one more task, so that its failure or its lack of an end is judged too. */
    public TaskState ofRun(String run, String source) {
        return ofTask("run:" + run, source).build();
    }
}
