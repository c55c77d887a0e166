package dev.gatewright.rules;

import org.jspecify.annotations.Nullable;

/**
 * The {@code findings} global. The code, effect and remedy come from the firing rule's annotations, so a rule can give
 * only the finding that the listing shows.
 */
public interface Findings {
    /** Gives the rule's finding about a subject. */
    Draft about(String subject);

    /** A finding that has been given, to which the rule adds its details. */
    interface Draft {
        /**
         * The message, where each {@code {}} stands for the next value. Long texts and lists are cut short. Without
         * this, the message is the rule's name.
         */
        Draft because(String message, @Nullable Object... values);

        /**
         * The evidence, the most telling first: facts, their {@code seq} numbers, or lists of either. Null and 0 are
         * skipped. Without this, the finding cites the facts that the rule matched.
         */
        Draft citing(@Nullable Object... evidence);

        /** An entry of {@code data}. The remedy can name it as {@code {key}}, and the subject as {@code {subject}}. */
        Draft with(String key, @Nullable Object value);
    }
}
