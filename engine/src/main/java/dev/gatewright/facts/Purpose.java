package dev.gatewright.facts;

/** Why a suite was run. */
public enum Purpose {
    /** To show that the work is done. Only these runs raise or clear a failure. */
    DECLARED,
    /** Before the work, to learn which tests already fail. */
    BASELINE,
    /** In a fresh clone, to show that nothing depends on untracked files. */
    CLEAN_CLONE,
    /** With the work reverted, to show that the new tests can fail. */
    REVERT_CHECK
}
