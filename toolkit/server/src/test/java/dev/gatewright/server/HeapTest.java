package dev.gatewright.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HeapTest {
    private static final int MIB = 1 << 20;

    private volatile OldObjects old = new OldObjects(0.99, 0.99);
    private final Heap heap = new Heap(256 * MIB, () -> old);
    private final Heap.Share first = heap.new Share();
    private final Heap.Share second = heap.new Share();

    @Test
    void a_large_body_is_refused_until_its_rival_is_done_and_a_small_one_never() {
        first.holdBody(32 * MIB);

        assertBusy(() -> second.holdBody(MIB));
        assertThatCode(() -> heap.new Share().holdFacts(200)).doesNotThrowAnyException();
        first.close();
        assertThatCode(() -> second.holdBody(32 * MIB)).doesNotThrowAnyException();
    }

    @Test
    void a_body_of_unknown_size_is_counted_as_it_comes() {
        first.holdBody(32 * MIB);

        assertBusy(() -> second.holding(new ByteArrayInputStream(new byte[MIB])).readNBytes(MIB));
    }

    @Test
    void of_two_that_have_read_many_facts_exactly_one_is_judged() {
        first.holdBody(MIB);
        second.holdBody(MIB);

        second.holdFacts(100_000);
        assertBusy(() -> first.holdFacts(100_000));
        second.close();
        assertThatCode(() -> first.holdFacts(100_000)).doesNotThrowAnyException();
    }

    @Test
    void those_that_fit_are_judged_together() {
        first.holdFacts(5_000);

        assertThatCode(() -> second.holdFacts(5_000)).doesNotThrowAnyException();
    }

    @Test
    void a_request_with_no_rival_is_stopped_once_it_fills_the_heap() {
        try (Heap.Share alone = heap.new Share()) {
            alone.holdFacts(100_000);
            assertThatCode(() -> Thread.sleep(50))
                    .as("an earlier request filled it")
                    .doesNotThrowAnyException();

            old = new OldObjects(0.7, 0.85);
            assertThatThrownBy(() -> Thread.sleep(60_000)).isInstanceOf(InterruptedException.class);
            assertBusy(alone::refuseIfStopped);
            Thread.currentThread().interrupt();
        }
        assertThat(Thread.interrupted())
                .as("the thread is fit for the next request")
                .isFalse();
    }

    @AfterEach
    void closeShares() {
        first.close();
        second.close();
    }

    private static void assertBusy(ThrowingCallable request) {
        assertThatThrownBy(request)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.status()).isEqualTo(503));
    }
}
