package dev.gatewright.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class InputTest {
    @Test
    void every_gzip_member_is_read() throws IOException {
        Input input = Input.of("run.gz", joined(gzip("pass\n"), gzip("fail\n")));

        assertThat(input.isCompressed()).isTrue();
        assertThat(input.text()).isEqualTo("pass\nfail\n");
    }

    @Test
    void what_follows_a_whole_member_is_refused_wherever_it_is_cut() throws IOException {
        byte[] second = gzip("fail\n");
        List<byte[]> tails = new ArrayList<>(List.of("fail\n".getBytes(UTF_8)));
        for (int length = 1; length < second.length; length++) {
            tails.add(Arrays.copyOf(second, length));
        }
        for (byte[] tail : tails) {
            Input input = Input.of("run.gz", joined(gzip("pass\n"), tail));
            assertThatThrownBy(input::lenientText)
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith("run.gz: cannot read it: ")
                    .hasMessageEndingWith("check that the file is whole");
        }
    }

    @Test
    void zeros_that_a_crash_left_are_not_taken_for_wide_text() {
        assertThat(Input.of("run", new byte[8]).charset()).isEqualTo(UTF_8);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }
}
