package dev.gatewright.text;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines that end in LF, CRLF or CR, and keeps only the start of a huge one, so that memory stays bounded. */
public final class LineStarts {
    private static final int KEPT_CHARACTERS = 1 << 20;

    private final Reader text;
    private final char[] buffer = new char[16 * 1024];
    private int position;
    private int limit;
    private boolean afterCarriageReturn;
    private long number;

    /** The caller closes the text. */
    public LineStarts(Reader text) {
        this.text = text;
    }

    /** The next line without its end, or null after the last. */
    public @Nullable String next() throws IOException {
        if (afterCarriageReturn && hasMore() && buffer[position] == '\n') {
            position++;
        }
        afterCarriageReturn = false;
        if (!hasMore()) {
            return null;
        }
        number++;
        StringBuilder line = new StringBuilder();
        while (hasMore()) {
            int start = position;
            while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            line.append(buffer, start, Math.min(position - start, KEPT_CHARACTERS - line.length()));
            if (position < limit) {
                afterCarriageReturn = buffer[position++] == '\r';
                break;
            }
        }
        return line.toString();
    }

    /** The number of the line that was read last, from 1. */
    public long number() {
        return number;
    }

    private boolean hasMore() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, text.read(buffer));
        }
        return position < limit;
    }
}
