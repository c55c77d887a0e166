package dev.gatewright.cli;

import dev.gatewright.Decision;

/** The exit codes that all commands share. */
public final class ExitCode {
    public static final int OK = 0;

    /** Bad usage, input or rules. A dying JVM gives it too, so it is never a decision. */
    public static final int UNDECIDED = 1;

    /** The rules were tested and fell short. */
    public static final int FAILED = 2;

    private ExitCode() {}

    public static int of(Decision decision) {
        return switch (decision) {
            case ALLOW -> OK;
            case BLOCK -> 2;
            case ESCALATE -> 3;
            case WAIT -> 4;
        };
    }
}
