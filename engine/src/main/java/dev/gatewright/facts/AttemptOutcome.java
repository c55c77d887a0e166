package dev.gatewright.facts;

/** How an attempt at a task ended. */
public enum AttemptOutcome {
    /** It finished. */
    SUCCEEDED,
    /** It failed. */
    FAILED,
    /** It ran out of time. */
    TIMED_OUT,
    /** It was canceled, or a crash abandoned it. */
    CANCELED
}
