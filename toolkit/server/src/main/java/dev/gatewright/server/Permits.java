package dev.gatewright.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Lets about one check run on each processor. More would finish no sooner, and would starve the threads that compile
 * Java and edited rules. A check that has waited a while runs anyway, so that slow ones cannot hold up the rest.
 */
final class Permits {
    private static final long LONGEST_WAIT_MILLIS = 250;

    private final Semaphore processors = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    <T> T holding(Supplier<T> work) {
        boolean hasPermit = awaitPermit();
        try {
            return work.get();
        } finally {
            if (hasPermit) {
                processors.release();
            }
        }
    }

    private boolean awaitPermit() {
        try {
            return processors.tryAcquire(LONGEST_WAIT_MILLIS, MILLISECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
