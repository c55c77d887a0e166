package dev.gatewright.facts;

/** How a session ended. */
public enum Ending {
    /** It exited by itself. */
    STOPPED,
    /** Its process died. */
    CRASHED,
    /** Its launcher ended it. */
    KILLED,
    /** A usage limit or an API fault cut it short. */
    INTERRUPTED
}
