package dev.gatewright.internal.reload;

import dev.gatewright.Reload;
import dev.gatewright.internal.reload.LivePack.Look;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Reloads a pack when its files have changed and come to rest. It compares their text, since change events and file
 * times miss a swapped link, a mounted volume and a second edit within one tick of the clock.
 */
public final class Watch implements AutoCloseable {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final LivePack pack;
    private final Consumer<? super Reload> listener;
    private final CountDownLatch closed = new CountDownLatch(1);
    private Look previous;
    private Look reported;

    Watch(LivePack pack, Consumer<? super Reload> listener) {
        this.pack = pack;
        this.listener = listener;
        this.previous = pack.inForce();
        this.reported = previous;
    }

    /** Watches on a daemon thread, which also calls the listener. The built-in pack alone needs no thread. */
    public static Watch start(LivePack pack, Consumer<? super Reload> listener) {
        Watch watch = new Watch(pack, listener);
        if (pack.hasFolders()) {
            Thread thread = new Thread(watch::run, "gatewright-watch");
            thread.setDaemon(true);
            thread.start();
        }
        return watch;
    }

    private void run() {
        Thread self = Thread.currentThread();
        try {
            while (!closed.await(BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    look();
                } catch (RuntimeException | Error failure) {
                    // A listener that throws must not end the watch, which would leave later edits unseen.
                    self.getUncaughtExceptionHandler().uncaughtException(self, failure);
                }
            }
        } catch (InterruptedException stop) {
            self.interrupt();
        }
    }

    /** An edit is taken once two looks in a row agree, and is reported once. */
    void look() {
        Look now = pack.look();
        boolean atRest = now.equals(previous);
        previous = now;
        if (atRest && !now.equals(reported)) {
            Optional<Reload> reload = pack.take(now);
            if (reload.isPresent() && closed.getCount() > 0) {
                reported = now;
                listener.accept(reload.get());
            }
        }
    }

    /** Does not wait for a compile that is under way, whose outcome is then not reported. */
    @Override
    public void close() {
        closed.countDown();
    }
}
