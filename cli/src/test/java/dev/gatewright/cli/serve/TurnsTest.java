package dev.gatewright.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TurnsTest {
    private final Turns turns = new Turns();

    @Test
    @Timeout(60)
    void a_check_runs_though_slow_ones_hold_every_turn() {
        int processors = Runtime.getRuntime().availableProcessors();

        assertThat(whileHolding(processors + 1)).isEqualTo("judged");
    }

    private String whileHolding(int held) {
        return held == 0 ? "judged" : turns.take(() -> whileHolding(held - 1));
    }
}
