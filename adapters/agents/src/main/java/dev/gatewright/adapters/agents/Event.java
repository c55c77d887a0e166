package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.ShellCommand;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something in a history that bears on its facts. */
sealed interface Event {
    /** An event in its place. */
    record Placed(Moment.At at, Event event) {}

    record Turn(Moment.Turn.Kind kind, String message) implements Event {}

    /** The command at this position of a job's line was given. Whether it is a check may show only later. */
    record Given(Job job, int position, String checkout, ShellCommand command) implements Event {}

    /** More is known of a job. */
    record Learnt(Job job, Job.State state) implements Event {}

    record TaskStarted(String task, Job job) implements Event {}

    record TaskEnded(String task) implements Event {}

    /** An edit with all that is known of it. Its path is from the top of its checkout. */
    record Edited(
            String checkout,
            Edit edit,
            Moment.Edit.Author by,
            List<FileEdit.Hunk> hunks,
            @Nullable String original) implements Event {}

    /** A file was changed. The path is {@code .} if it is unknown which. */
    record Edit(Kind kind, String path) {
        enum Kind {
            /** Written whole, so it may be new. */
            WRITE,
            CHANGE,
            DELETE,
            STASH,
            UNSTASH;

            /** From Codex's word for it. */
            static Kind named(String word) {
                return switch (word.toLowerCase(Locale.ROOT)) {
                    case "add" -> WRITE;
                    case "delete" -> DELETE;
                    default -> CHANGE;
                };
            }
        }
    }
}
