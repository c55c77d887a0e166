package dev.gatewright.internal.text;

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
import java.util.Arrays;

/** Decodes text as editors and shells save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
public final class Encodings {
    private static final int MARK_BYTES = 4;

    private Encodings() {}

    /** The text, without its byte order mark. {@code onBadBytes} says whether to fail or to read U+FFFD. */
    public static BufferedReader decode(InputStream bytes, CodingErrorAction onBadBytes) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(bytes, MARK_BYTES);
        byte[] start = stream.readNBytes(MARK_BYTES);
        stream.unread(start);
        BufferedReader text = new BufferedReader(
                new InputStreamReader(stream, charsetOf(start).newDecoder().onMalformedInput(onBadBytes)));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    /** The encoding that a text's first bytes show: by its mark, or by the zeros beside an ASCII letter. */
    public static Charset charsetOf(byte[] start) {
        if (start.length < 2) {
            return UTF_8;
        }
        byte[] b = Arrays.copyOf(start, MARK_BYTES);
        boolean littleEndian = (b[0] == (byte) 0xFF && b[1] == (byte) 0xFE) || (b[0] != 0 && b[1] == 0);
        if (littleEndian) {
            return start.length >= MARK_BYTES && b[2] == 0 && b[3] == 0 ? Charset.forName("UTF-32LE") : UTF_16LE;
        }
        if (b[0] == 0 && b[1] == 0 && b[3] != 0) {
            return Charset.forName("UTF-32BE");
        }
        return (b[0] == (byte) 0xFE && b[1] == (byte) 0xFF) || (b[0] == 0 && b[1] != 0) ? UTF_16BE : UTF_8;
    }
}
