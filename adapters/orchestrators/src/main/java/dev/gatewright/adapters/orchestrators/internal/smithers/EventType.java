package dev.gatewright.adapters.orchestrators.internal.smithers;

import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.Lifecycle;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one of Smithers' lifecycle events means.
 *
 * @param ofRun whether it is about the whole run, rather than a task
 * @param lifecycle the workflow event that it is, if there is one for it
 * @param standing where it leaves its run or task
 */
record EventType(boolean ofRun, @Nullable Lifecycle lifecycle, Standing standing) {
    static final Standing FINISHED = new Standing(TaskStatus.SUCCEEDED, "finished");
    static final Standing FINISHED_WITH_FAILURES = new Standing(TaskStatus.FAILED, "finished");
    private static final Set<String> TIMEOUTS =
            Set.of("TASK_TIMEOUT", "TASK_HEARTBEAT_TIMEOUT", "PROCESS_TIMEOUT", "PROCESS_IDLE_TIMEOUT");

    /** Empty for the many types that move neither a run nor a task. */
    static Optional<EventType> of(String type, Node event) {
        return Optional.ofNullable(
                switch (Spelling.squash(type)) {
                    case "runstarted" -> new EventType(true, Lifecycle.CONTROLLER_STARTED, Standing.RUNNING);
                    case "runfinished" ->
                        new EventType(true, null, hasFailedTasks(event) ? FINISHED_WITH_FAILURES : FINISHED);
                    case "runfailed" -> new EventType(true, null, Standing.FAILED);
                    case "runcancelled", "runcanceled" -> new EventType(true, null, Standing.CANCELED);
                    case "nodepending" -> ofTask(Lifecycle.PENDING, TaskStatus.PENDING, "pending");
                    case "nodewaitingapproval" -> ofTask(Lifecycle.PENDING, TaskStatus.PENDING, "waiting-approval");
                    case "nodewaitingevent" -> ofTask(Lifecycle.PENDING, TaskStatus.PENDING, "waiting-event");
                    case "nodewaitingtimer" -> ofTask(Lifecycle.PENDING, TaskStatus.PENDING, "waiting-timer");
                    case "noderetrying" -> ofTask(Lifecycle.RETRYING, TaskStatus.PENDING, "pending");
                    case "nodestarted" -> ofTask(Lifecycle.STARTED, TaskStatus.RUNNING, "in-progress");
                    case "nodefinished" -> new EventType(false, Lifecycle.FINISHED, FINISHED);
                    case "nodeskipped" -> ofTask(Lifecycle.SKIPPED, TaskStatus.SKIPPED, "skipped");
                    case "nodecancelled", "nodecanceled" -> new EventType(false, Lifecycle.CANCELED, Standing.CANCELED);
                    case "nodefailed" ->
                        isTimeout(event.get("error"))
                                ? ofTask(Lifecycle.TIMED_OUT, TaskStatus.TIMED_OUT, "failed")
                                : new EventType(false, Lifecycle.FAILED, Standing.FAILED);
                    default -> null;
                });
    }

    /** Whether a task that this event leaves behind already tells that its run stands so. */
    boolean shows(Standing run) {
        return switch (standing.status()) {
            case PENDING, RUNNING -> run.equals(Standing.RUNNING);
            case TIMED_OUT -> run.equals(Standing.FAILED);
            default -> run.equals(standing);
        };
    }

    private static EventType ofTask(Lifecycle lifecycle, TaskStatus status, String word) {
        return new EventType(false, lifecycle, new Standing(status, word));
    }

    private static boolean hasFailedTasks(Node event) {
        return event.get("failedChildren").optionalWhole().orElse(0L) > 0;
    }

    private static boolean isTimeout(Node error) {
        return error.has("code")
                && error.get("code").isText()
                && TIMEOUTS.contains(error.get("code").text());
    }
}
