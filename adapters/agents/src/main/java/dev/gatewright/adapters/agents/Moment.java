package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.facts.Fact;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened in a session. Only Gatewright makes these, and later releases may add kinds and components.
 *
 * <p>A {@code checkout} is empty for the workspace, and otherwise the absolute path of another git worktree of the project.
 */
public sealed interface Moment {
    /** Where and when it was recorded. */
    At at();

    /**
     * A point of a session.
     *
     * @param position grows as the session's files do, and stays the same when they are read again
     * @param time the epoch where the host records none
     * @param place a file and a line
     */
    record At(long position, Instant time, String place) {}

    /**
     * A turn of the main agent began or ended. One that a person or an error broke off has no end.
     *
     * @param message at an end, the agent's last words
     */
    record Turn(At at, Kind kind, String message) implements Moment {
        /** What began it, or else its end. */
        public enum Kind {
            PROMPT,
            /** News of background work, or a compaction. */
            WAKING,
            /** A hook's block. */
            SENT_BACK,
            END
        }
    }

    /**
     * A file was changed.
     *
     * @param path from the checkout's top; absolute if it lies outside, and {@code .} if it is unknown which
     * @param hunks all that changed, or empty if that is not shown
     * @param original the whole file before the edit, where the host keeps it
     * @param scratch whether the agent began this file by writing it whole, and ended by deleting it
     */
    record Edit(
            At at,
            String checkout,
            String path,
            Action action,
            Author by,
            List<Hunk> hunks,
            @Nullable String original,
            boolean scratch)
            implements Moment {
        /** What became of the file. */
        public enum Action {
            /** Written whole, so it may be new. */
            WRITE,
            CHANGE,
            DELETE
        }

        /** What made the edit. */
        public enum Author {
            TOOL,
            COMMAND,
            /** A checkout, a pull or the like, which writes only what git holds. */
            GIT
        }

        /** A stretch of the file before and after. Both may hold text that did not change. */
        public record Hunk(String before, String after) {}
    }

    /**
     * A command line started a program. Its edits and its run follow it.
     *
     * @param endedAt when the whole line ended; its start, if that was not seen
     * @param succeeded whether the line's exit code is known to be 0
     */
    record Command(At at, String checkout, ShellCommand command, Instant endedAt, boolean succeeded)
            implements Moment {}

    /**
     * A test or build command ran. It stands where it began, and has the position at which its outcome was learnt.
     *
     * @param fact a {@code suite_run} or a {@code build_cycle} with no revision, or a {@code run_under_way}
     * @param stashed whether it ran between a {@code git stash} and its {@code pop}
     */
    record Run(At at, String checkout, Fact fact, boolean stashed) implements Moment {}

    /**
     * Work went to the background.
     *
     * @param line its command line, or empty for an agent
     * @param tests whether that calls a test runner
     * @param over the position at which it ended or showed its outcome, or null if it has not
     */
    record Task(
            At at,
            String id,
            String line,
            boolean tests,
            @Nullable Long over) implements Moment {}
}
