package dev.gatewright.adapters.reports.internal.summaries;

import java.util.Locale;

/** The runners whose output is understood. */
public enum Runner {
    PYTEST,
    UNITTEST,
    DJANGO,
    SYMPY,
    GO,
    CARGO,
    JEST,
    VITEST,
    NODE,
    MAVEN,
    GRADLE;

    /** Its name in a scope. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Python's runners can run each other's tests. */
    public boolean isPython() {
        return this == PYTEST || this == UNITTEST || this == DJANGO || this == SYMPY;
    }

    /** Whether a run has a last line, by which two runs in one output can be told apart. */
    public boolean closesItsRuns() {
        return switch (this) {
            case PYTEST, UNITTEST, DJANGO, SYMPY, JEST, VITEST -> true;
            case GO, CARGO, NODE, MAVEN, GRADLE -> false;
        };
    }

    /** {@code expected} says that the command is known to be this runner's, so that a bare "OK" can be believed. */
    SummaryReader reader(boolean expected) {
        return switch (this) {
            case PYTEST -> new PytestReader(expected);
            case UNITTEST, DJANGO -> new UnittestReader(expected);
            case SYMPY -> new SympyReader();
            case GO -> new GoReader(expected);
            case CARGO -> new CargoReader();
            case JEST -> new JestReader();
            case VITEST -> new VitestReader();
            case NODE -> new NodeReader();
            case MAVEN -> new MavenReader();
            case GRADLE -> new GradleReader(expected);
        };
    }
}
