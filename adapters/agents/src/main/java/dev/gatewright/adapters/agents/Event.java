package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandRun;
import java.util.Locale;
import java.util.Optional;

/** Something in a history that bears on its facts. */
sealed interface Event {
    /** A person gave a prompt. */
    record Turn() implements Event {}

    /** A command was run or a file changed, of whatever kind. */
    record Action() implements Event {}

    /** The command at this position of a job's line was given. Whether it is a check may show only later. */
    record Given(Job job, int position, String place) implements Event {
        Optional<CommandRun> run() {
            return job.runAt(position);
        }
    }

    /** A file was changed. The path is {@code .} if it is unknown which. */
    record Edit(Kind kind, String path) implements Event {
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
