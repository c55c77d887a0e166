package dev.gatewright.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PermitsTest {
    private final Permits permits = new Permits();

    @Test
    @Timeout(60)
    void a_check_runs_though_slow_ones_hold_every_permit() {
        int processors = Runtime.getRuntime().availableProcessors();

        assertThat(whileHolding(processors + 1)).isEqualTo("judged");
    }

    private String whileHolding(int held) {
        return held == 0 ? "judged" : permits.holding(() -> whileHolding(held - 1));
    }
}
