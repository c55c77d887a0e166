package dev.gatewright.facts;

/** What a workflow event reports. */
public enum Lifecycle {
    /** The controller started or resumed the run. */
    CONTROLLER_STARTED,
    /** An attempt started. */
    STARTED,
    /** An attempt succeeded. */
    FINISHED,
    /** An attempt failed. */
    FAILED,
    /** An attempt ran out of time. */
    TIMED_OUT,
    /** An attempt was canceled. */
    CANCELED,
    /** The task will not run. */
    SKIPPED,
    /** The task is waiting to run. */
    PENDING,
    /** Another attempt will follow. */
    RETRYING
}
