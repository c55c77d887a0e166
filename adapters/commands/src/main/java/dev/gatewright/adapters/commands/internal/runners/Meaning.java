package dev.gatewright.adapters.commands.internal.runners;

import java.util.List;

/** What a line of output can say. A line that says several things says them in this order. */
public enum Meaning {
    /** Output that carries another line: as a JSON string in the group {@code line}. */
    JSON_LINE(false, "line"),
    /** One of several interleaved tasks' lines. */
    PREFIXED(false, "stream", "line"),
    /** A task starts. */
    TASK(true),
    /** The command that a task starts, on the line after its {@link #TASK}. */
    TASK_ECHO(false, "command"),
    /** A command that is started. */
    ECHO(true, "command"),
    /** A watching tool starts again, and what it said before no longer holds. */
    RESTART(false),
    /** Only this runner prints it. */
    SIGN(true),
    /** The first line of a summary whose failures come before its passes. */
    SUMMARY_START(false),
    FILE(false, "file"),
    LOAD_FAILURE(true),
    UNKNOWN_TARGET(false, "name"),
    NOT_A_TEST(false),
    FALSE_PASS(false),
    REPEATED_FAILURE(false),
    PASSED_TEST(false, "name"),
    FAILED_TEST(false, "name"),
    SKIPPED_TEST(false),
    ERROR(true),
    ERROR_PLACE(false, "file"),
    PROBLEM(false),
    FAILURE(true),
    REFUSAL(false),
    EMPTY(true),
    STOPPED_EARLY(false),
    INTERRUPTED(false),
    PART_PASSED(true),
    PART_END(false),
    SUCCESS(true),
    TOTALS(true),
    /** The last line, which holds the totals. */
    SUMMARY(true),
    START(true),
    END(false);

    /** Whether such a line shows by default that this runner ran, and not another. */
    final boolean distinctive;

    private final String groups;

    Meaning(boolean distinctive, String... groups) {
        this.distinctive = distinctive;
        this.groups = String.join(" ", groups);
    }

    /** The named groups that its pattern must have. */
    List<String> groups() {
        return groups.isEmpty() ? List.of() : List.of(groups.split(" "));
    }
}
