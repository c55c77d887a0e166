package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.reports.internal.runs.Run;
import java.util.Locale;

/** Something in a history that bears on its facts. */
sealed interface Event {
    /** A person gave a prompt. */
    record Turn() implements Event {}

    /** A command was run or a file changed, of whatever kind. */
    record Action() implements Event {}

    /** The test command with this position in a job was given. */
    record Tests(Job job, int position, String command, String place) implements Event {
        Run run() {
            return job.runs().get(position);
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
