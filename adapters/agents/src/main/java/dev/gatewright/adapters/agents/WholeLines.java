package dev.gatewright.adapters.agents;

import dev.gatewright.text.Documents;
import dev.gatewright.text.Limits;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/** JSON lines that a host is still writing, without a last line that is not yet a whole record. */
final class WholeLines extends Reader {
    private final String name;
    private final Reader text;
    private char[] buffer = new char[1 << 16];
    /** The buffer has been handed on up to {@code given}, may be up to {@code whole}, and is filled up to {@code filled}. */
    private int given;

    private int whole;
    private int filled;
    private long line = 1;

    WholeLines(String name, Reader text) {
        this.name = name;
        this.text = text;
    }

    @Override
    public int read(char[] into, int offset, int wanted) throws IOException {
        if (given == whole && !findMore()) {
            return -1;
        }
        int length = Math.min(wanted, whole - given);
        System.arraycopy(buffer, given, into, offset, length);
        given += length;
        return length;
    }

    private boolean findMore() throws IOException {
        for (int index = 0; index < whole; index++) {
            line += buffer[index] == '\n' ? 1 : 0;
        }
        filled -= whole;
        System.arraycopy(buffer, whole, buffer, 0, filled);
        given = 0;
        whole = 0;
        while (whole == 0) {
            Limits.LINE_CHARACTERS.check(filled, name + ":" + line);
            if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * filled);
            }
            int length = text.read(buffer, filled, buffer.length - filled);
            if (length < 0) {
                filled = Documents.leadingRecords(new String(buffer, 0, filled)).isEmpty() ? 0 : filled;
                whole = filled;
                return whole > 0;
            }
            for (int end = filled + length; end > filled && whole == 0; end--) {
                whole = buffer[end - 1] == '\n' ? end : 0;
            }
            filled += length;
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
