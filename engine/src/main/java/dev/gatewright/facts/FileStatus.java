package dev.gatewright.facts;

/** What became of a file. */
public enum FileStatus {
    /** It is new. */
    ADDED,
    /** Its content differs. */
    MODIFIED,
    /** It has another path, and perhaps other content. */
    RENAMED,
    /** It is gone. */
    DELETED
}
