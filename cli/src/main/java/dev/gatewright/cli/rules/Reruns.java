package dev.gatewright.cli.rules;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Does some work again whenever its files have changed and come to rest. It compares their text, since change events and
 * file times miss an editor's swapped file, a mounted volume and a second save within one tick of the clock.
 *
 * @param files reads all that the work rests on
 */
record Reruns(Terminal terminal, Supplier<Object> files, Runnable work) {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);
    private static final Duration REST = Duration.ofMillis(20);

    /** Returns when the thread is interrupted, or nobody reads the output any more. */
    void untilStopped() {
        try {
            for (Object seen = look(); ; seen = nextAfter(seen)) {
                try {
                    work.run();
                } catch (GatewrightException refusal) {
                    refusal.problems().forEach(problem -> terminal.error(problem.toString()));
                }
                if (terminal.out().checkError()) {
                    return;
                }
                terminal.note("waiting for an edit; Ctrl-C ends it");
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    private Object nextAfter(Object seen) throws InterruptedException {
        Object previous = seen;
        while (true) {
            Thread.sleep((previous.equals(seen) ? BETWEEN_LOOKS : REST).toMillis());
            Object now = look();
            if (now.equals(previous) && !now.equals(seen)) {
                return now;
            }
            previous = now;
        }
    }

    /** The files, or else why they cannot be read. */
    private Object look() {
        try {
            return files.get();
        } catch (GatewrightException unreadable) {
            return unreadable.problems();
        }
    }
}
