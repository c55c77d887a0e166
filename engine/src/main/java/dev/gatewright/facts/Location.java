package dev.gatewright.facts;

/** Who can write where an artifact lies. */
public enum Location {
    /** A folder that other sessions write to as well. */
    SHARED,
    /** The session's own folder. */
    TASK
}
