package dev.gatewright.internal.run;

import dev.gatewright.errors.JudgmentException;
import dev.gatewright.errors.Problem;
import dev.gatewright.rules.Texts;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The time that this thread's verdict may still take. Drools cannot stop a rule that loops, so compiled rules call
 * {@link #check()} in each loop, function and constraint.
 */
public final class Deadline implements AutoCloseable {
    private static final ThreadLocal<@Nullable Deadline> CURRENT = new ThreadLocal<>();
    private static final int CHECKS_FOR_EACH_LOOK_AT_THE_CLOCK = 256;

    private final Duration allowed;
    private final long started = System.nanoTime();
    private int checks;

    /** An Error, so that a rule's {@code catch (Exception e)} cannot swallow it. */
    static final class Passed extends Error {}

    private Deadline(Duration allowed) {
        this.allowed = allowed;
    }

    static Deadline start(Duration allowed) {
        Deadline deadline = new Deadline(allowed);
        CURRENT.set(deadline);
        return deadline;
    }

    /** Stops the rules if their time is up or the thread is interrupted. */
    public static void check() {
        Deadline deadline = CURRENT.get();
        if (deadline != null && ++deadline.checks % CHECKS_FOR_EACH_LOOK_AT_THE_CLOCK == 0) {
            deadline.checkNow();
        }
    }

    void checkNow() {
        if (System.nanoTime() - started > TimeUnit.NANOSECONDS.convert(allowed)
                || Thread.currentThread().isInterrupted()) {
            throw new Passed();
        }
    }

    JudgmentException refusal(String place) {
        if (Thread.currentThread().isInterrupted()) {
            return new JudgmentException(new Problem(place, "judging was interrupted", "ask again"), null);
        }
        String seconds = Texts.show(TimeUnit.MILLISECONDS.convert(allowed) / 1000.0);
        return new JudgmentException(
                new Problem(
                        place,
                        "the rules ran past the deadline of " + seconds + " s for one verdict",
                        "look for a loop or a join without a key, or allow more time with --deadline"),
                null);
    }

    @Override
    public void close() {
        CURRENT.remove();
    }
}
