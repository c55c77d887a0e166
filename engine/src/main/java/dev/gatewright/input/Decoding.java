package dev.gatewright.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Bytes that are text in UTF-8, UTF-16 or UTF-32.
 *
 * @param bytes those after any byte order mark
 */
record Decoding(InputStream bytes, Charset charset) {
    private static final int WIDEST_CHARACTER = 4;

    static Decoding of(InputStream stream) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        if (marked.hasBOM()) {
            return new Decoding(marked, Charset.forName(marked.getBOMCharsetName()));
        }
        PushbackInputStream unmarked = new PushbackInputStream(marked, WIDEST_CHARACTER);
        byte[] start = unmarked.readNBytes(WIDEST_CHARACTER);
        unmarked.unread(start);
        return new Decoding(unmarked, byZeros(start));
    }

    /** Wide text with no mark shows itself by the zeros beside its first letter, as RFC 4627 describes. */
    private static Charset byZeros(byte[] start) {
        StringBuilder shape = new StringBuilder();
        for (byte next : start) {
            shape.append(next == 0 ? '0' : 'x');
        }
        return switch (shape.toString()) {
            case "x000" -> Charset.forName("UTF-32LE");
            case "000x" -> Charset.forName("UTF-32BE");
            case "x0", "x0x0", "x0xx", "x00x" -> UTF_16LE;
            case "0x", "0x0x", "0xxx", "0xx0" -> UTF_16BE;
            default -> UTF_8;
        };
    }

    BufferedReader reader(CodingErrorAction onBadBytes) {
        return new BufferedReader(
                new InputStreamReader(bytes, charset.newDecoder().onMalformedInput(onBadBytes)));
    }
}
