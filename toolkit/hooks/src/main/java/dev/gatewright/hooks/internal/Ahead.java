package dev.gatewright.hooks.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** A value that another thread works out while the transcript is read. A failure shows only if the value is asked for. */
public final class Ahead<T> implements Supplier<T> {
    private final CompletableFuture<T> value;

    public Ahead(Supplier<T> work) {
        value = CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task, "gatewright-stop");
            thread.setDaemon(true);
            thread.start();
        });
    }

    @Override
    public T get() {
        try {
            return value.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
