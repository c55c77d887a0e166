package dev.gatewright.internal.run;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Pack;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Shares a short-lived process's start between two cores. Most of it is the first use of Drools' classes, so while one
 * thread builds the network that is needed, the other gives a throwaway verdict on a small one.
 */
public final class Preloader implements Runnable {
    private static final AtomicReference<Preloader> PENDING = new AtomicReference<>();

    private final CompletableFuture<Pack> pack = new CompletableFuture<>();
    private final CompletableFuture<Network> network = new CompletableFuture<>();

    private Preloader() {}

    /** Starts on the built-in pack, for the next {@link Setup#load()}. */
    public static void begin() {
        Preloader preloader = new Preloader();
        PENDING.set(preloader);
        Thread thread = new Thread(preloader, "preloader");
        thread.setDaemon(true);
        thread.start();
    }

    /** Empty if none was begun, or if it failed, which loading again will report. */
    static Optional<Network> builtInNetwork() {
        Preloader preloader = PENDING.getAndSet(null);
        if (preloader == null) {
            return Optional.empty();
        }
        try {
            warmUp(preloader.pack.join());
            return Optional.of(preloader.network.join());
        } catch (RuntimeException failure) {
            return Optional.empty();
        }
    }

    /** Another pack is wanted. It still gains, since it borrows the built-in classes that it has not changed. */
    static void cancelNetwork() {
        Preloader preloader = PENDING.getAndSet(null);
        if (preloader != null) {
            preloader.network.cancel(false);
        }
    }

    @Override
    public void run() {
        try {
            Pack builtIn = BuiltInPack.load();
            pack.complete(builtIn);
            Models models = Models.load(builtIn);
            if (network.isCancelled()) {
                warmUp(builtIn);
            } else {
                network.complete(new Network(models));
            }
        } catch (RuntimeException | Error failure) {
            pack.completeExceptionally(failure);
            network.completeExceptionally(failure);
        }
    }

    private static void warmUp(Pack pack) {
        List<String> models = pack.manifest().models();
        // The last, which the other thread reaches latest.
        Network small = new Network(Models.load(pack, models.subList(models.size() - 1, models.size())));
        new Judge(small, new Settings(pack.manifest(), List.of()), Set.of(), Judge.DEFAULT_DEADLINE)
                .judge(List.of(SuiteRun.builder().exitCode(1).build()), null);
    }
}
