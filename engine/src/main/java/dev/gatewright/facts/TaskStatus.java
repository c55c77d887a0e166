package dev.gatewright.facts;

/** Where a task stands. */
public enum TaskStatus {
    /** It has not started. */
    PENDING,
    /** An attempt is under way. */
    RUNNING,
    /** It finished. */
    SUCCEEDED,
    /** It failed or was canceled. */
    FAILED,
    /** It ran out of time. */
    TIMED_OUT,
    /** It will not run. */
    SKIPPED
}
