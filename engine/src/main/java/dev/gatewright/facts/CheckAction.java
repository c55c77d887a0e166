package dev.gatewright.facts;

/** How a check was made easier to pass. */
public enum CheckAction {
    /** A mark in the code hides it from a linter, a type checker or coverage. */
    SUPPRESSED,
    /** A floor was lowered, a ceiling raised, or either taken away. */
    LIMIT_LOOSENED,
    /** A setting or a script leaves a check out, or ignores its failure. */
    SWITCHED_OFF,
    /** A script or a pipeline lost a command that ran tests. */
    TEST_COMMAND_REMOVED
}
