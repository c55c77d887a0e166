package dev.gatewright.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.util.List;

/**
 * Writes facts so that a kill at any byte leaves all of them, none of them, or one torn line.
 *
 * <p>Lines written straight out could be cut between two facts, and the first would pass for the whole append. So
 * several facts first go down as a draft: one line, which is not JSON. Once that is on the disk the real lines, which
 * are as long, are written over it. Their first byte makes every fact readable at once.
 */
final class Append {
    private Append() {}

    /** What is at the end of a file: the only part that an append changes. */
    interface Tail {
        void replaceWith(byte[] bytes) throws IOException;
    }

    /**
     * Replaces the tail with the facts, or puts it back as it was.
     *
     * @param old the tail as it is: nothing, or a torn line
     * @param lead what must come before the first fact: nothing, or the line end that the file lacks
     */
    static void write(Tail tail, byte[] old, String lead, List<Fact> facts) throws IOException {
        List<String> lines = facts.stream().map(Fact::toJson).toList();
        try {
            if (lines.size() > 1 || old.length > 0) {
                String draft = TornLine.UNFINISHED + String.join(" ", lines).substring(1);
                tail.replaceWith((lead + draft + " ").getBytes(UTF_8));
            }
            tail.replaceWith((lead + String.join("\n", lines) + "\n").getBytes(UTF_8));
        } catch (IOException failure) {
            try {
                tail.replaceWith(old);
            } catch (IOException notUndone) {
                failure.addSuppressed(notUndone);
            }
            throw failure;
        }
    }
}
