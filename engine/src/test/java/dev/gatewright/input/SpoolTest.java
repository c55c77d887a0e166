package dev.gatewright.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A stream that is too large to keep in memory. */
class SpoolTest {
    private final byte[] bytes = noise(17 << 20);
    private final Input input = Input.of("pipe", new ByteArrayInputStream(bytes));

    @Test
    void each_reader_has_its_own_position() throws IOException {
        try (InputStream first = input.bytes();
                InputStream second = input.bytes()) {
            first.skipNBytes(1000);
            assertThat(Arrays.mismatch(second.readAllBytes(), bytes)).isEqualTo(-1);
            assertThat(first.read()).isEqualTo(Byte.toUnsignedInt(bytes[1000]));
        }
    }

    @Test
    void an_interrupted_reader_does_not_close_it_for_the_next() throws IOException {
        Thread.currentThread().interrupt();
        try {
            input.bytes().close();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        try (InputStream again = input.bytes()) {
            assertThat(Arrays.mismatch(again.readAllBytes(), bytes)).isEqualTo(-1);
        }
    }

    private static byte[] noise(int length) {
        byte[] noise = new byte[length];
        new Random(1).nextBytes(noise);
        return noise;
    }
}
