package dev.gatewright.internal.run;

import dev.gatewright.internal.pack.BuiltInPack;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/** Builds the built-in pack's network on another core, while a short-lived process is still reading its arguments. */
public final class HeadStart {
    private static final AtomicReference<CompletableFuture<Network>> PENDING = new AtomicReference<>();

    private HeadStart() {}

    /** The next {@link Setup#load()} waits for it. Use no fact before that: their classes initialise each other. */
    public static void begin() {
        PENDING.set(CompletableFuture.supplyAsync(() -> new Network(BuiltInPack.load()), work -> {
            Thread thread = new Thread(work, "head-start");
            thread.setDaemon(true);
            thread.start();
        }));
    }

    /** Empty if none was begun, or if it failed, which loading again will report. */
    static Optional<Network> take() {
        return Optional.ofNullable(PENDING.getAndSet(null))
                .map(network -> network.exceptionally(failure -> null).join());
    }
}
