package dev.gatewright.facts;

/** What a file is for. */
public enum FileKind {
    /** Code, and any text that is not known to be something else. */
    SOURCE,
    /** Tests, their helpers, fixtures and snapshots. */
    TEST,
    /** What says how to build, test and lint. */
    TEST_CONFIG,
    /** Pipelines, commit hooks, and Gatewright's own config and gates. */
    CI,
    /** Prose. */
    DOCS,
    /** Tables, settings, lock files, pictures and other binary files. */
    DATA,
    /** What a run leaves behind, such as logs and coverage reports. */
    BY_PRODUCT
}
