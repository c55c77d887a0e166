package dev.gatewright.adapters.commands.internal.runners;

import org.jspecify.annotations.Nullable;

/**
 * A test runner, a compiler or linter, or a task runner, as its file describes it.
 *
 * @param source the project's file that adds or corrects it, or empty for a built-in one
 * @param tests whose tests it runs: its own, as a rule
 * @param code the kind of code that it loads, which tools of one language share
 * @param compiles whether its errors are code that does not compile, which any run of that code would show too
 * @param startsOthers whether it starts other runners, and passes their output on
 * @param printer the runner whose {@code output} it prints: itself, as a rule
 */
public record Runner(
        String name,
        String about,
        String source,
        Kind kind,
        String tests,
        String code,
        boolean compiles,
        boolean startsOthers,
        Usage usage,
        String printer,
        Printing printing) {
    /** What it is for. A command that two runners could be is the earlier kind's. */
    public enum Kind {
        TESTS,
        BUILD,
        TASKS
    }

    // A catalog has one runner of each name, and comparing all their patterns would be slow.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Runner runner && name.equals(runner.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
