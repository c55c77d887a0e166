package dev.gatewright.facts;

/** What was done to a test. */
public enum TestAction {
    /** It is new. */
    ADDED,
    /** It is gone, or no longer marked as a test. */
    REMOVED,
    /** It has another name, group or file. */
    MOVED,
    /** It gained a mark or a call that skips it. */
    SKIPPED,
    /** It gained a mark that skips all others. */
    FOCUSED,
    /** It gained a mark that lets it fail. */
    EXPECTED_TO_FAIL,
    /** An assertion, an expected value or a snapshot says something else. */
    ASSERTION_CHANGED,
    /** An assertion or a snapshot is gone, and nothing took its place. */
    ASSERTION_REMOVED
}
