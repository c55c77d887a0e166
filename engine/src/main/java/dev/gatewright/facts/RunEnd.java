package dev.gatewright.facts;

/** How a test or build command ended. What each way means for the verdict is for the rules to say. */
public enum RunEnd {
    /** It ran all that it selected, and its outcome was seen. */
    FINISHED,
    /** It stopped at a failure, as {@code -x} does, so the tests after that one did not run. */
    STOPPED_EARLY,
    /** A signal, a timeout or a test ended it. */
    INTERRUPTED,
    /** It began its tests, and died before its summary. */
    CRASHED,
    /** Code failed to compile or load, and no test ran. */
    LOAD_FAILED,
    /** The tool refused a path, a label or an option. */
    REFUSED,
    /** There is no such program, script or task. */
    NOT_FOUND,
    /** An earlier command of the line failed, or the tool was asked only for its version or a list. */
    NOT_STARTED,
    /** A pipe, a redirection or the agent's host hid the outcome. */
    UNSEEN,
    /** It gave no error, and printed nothing that a known runner prints. */
    UNREAD
}
