package dev.gatewright.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Shares out memory by an estimate of what each request needs. A heap that is nearly full does not fail, but collects
 * garbage for minutes, so what would not fit is refused beforehand, and a request that fills it all the same is
 * stopped.
 */
final class Heap {
    /** For the body, its copies while it is read, and the facts made of it. */
    private static final long PER_BYTE = 8;

    /** For the rules' matches and conclusions. The costliest built-in gate comes near this. */
    private static final long PER_FACT = 8 << 10;

    /** A request that needs no more is never refused, so that large ones cannot shut out the usual ones. */
    private static final long SMALL = 2 << 20;

    /** The rules, Jetty and the small requests. */
    private static final long SET_ASIDE = 48 << 20;

    private static final Executor SHORTLY = CompletableFuture.delayedExecutor(10, MILLISECONDS, Runnable::run);

    private final long budget;
    private final Supplier<OldObjects> oldObjects;
    private long taken;
    private int judging;

    Heap(long maxBytes, Supplier<OldObjects> oldObjects) {
        this.oldObjects = oldObjects;
        budget = (maxBytes - SET_ASIDE) * 2 / 3;
    }

    /** One request's part. The estimate is high, so a request that has no rival may always try. */
    final class Share implements AutoCloseable {
        private final Thread worker = Thread.currentThread();
        private long forBody;
        private long held;
        private boolean judges;
        private boolean stopped;

        void holdBody(long bytes) {
            if (bytes * PER_BYTE > forBody) {
                forBody = bytes * PER_BYTE;
                grow(forBody, false);
            }
        }

        /** The same bytes, held as they are read. */
        InputStream holding(InputStream body) {
            return new FilterInputStream(body) {
                private long total;

                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int count = super.read(buffer, offset, length);
                    total += Math.max(0, count);
                    holdBody(total);
                    return count;
                }
            };
        }

        void holdFacts(int count) {
            grow(forBody + count * PER_FACT, true);
        }

        private void grow(long needed, boolean toJudge) {
            if (needed <= SMALL) {
                return;
            }
            synchronized (Heap.this) {
                // Of several that have read their bodies, the first to judge goes on. Otherwise all would be refused.
                boolean hasRival = toJudge ? judging > 0 : taken > held;
                if (hasRival && taken - held + needed > budget) {
                    throw new Refusal(
                            HttpStatus.SERVICE_UNAVAILABLE_503,
                            "",
                            "the server has no memory for this request beside those under way",
                            "ask again in a moment, or give it more with JAVA_OPTS=-Xmx");
                }
                if (held == 0) {
                    watch(oldObjects.get());
                }
                taken += needed - held;
                held = needed;
                judges = toJudge;
                judging += toJudge ? 1 : 0;
            }
        }

        private void watch(OldObjects before) {
            SHORTLY.execute(() -> {
                boolean filled = oldObjects.get().haveFilledSince(before);
                synchronized (Heap.this) {
                    if (held > 0 && filled) {
                        stopped = true;
                        worker.interrupt();
                    } else if (held > 0) {
                        watch(before);
                    }
                }
            });
        }

        /** @throws Refusal if the request was stopped, in place of whatever that made it throw */
        void refuseIfStopped() {
            synchronized (Heap.this) {
                if (stopped) {
                    throw new Refusal(
                            HttpStatus.SERVICE_UNAVAILABLE_503,
                            "",
                            "the server's memory filled up during this request",
                            "send fewer facts at once, or give it more with JAVA_OPTS=-Xmx");
                }
            }
        }

        @Override
        public void close() {
            if (held > 0) {
                synchronized (Heap.this) {
                    taken -= held;
                    held = 0;
                    judging -= judges ? 1 : 0;
                    if (stopped) {
                        Thread.interrupted();
                    }
                }
            }
        }
    }
}
