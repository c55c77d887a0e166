package dev.gatewright.adapters.reports.files;

import dev.gatewright.input.Input;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A report's text without what runners write although XML forbids it: the control characters of coloured output, raw or
 * as references, and blank lines before the declaration.
 */
final class TolerantXmlText extends Reader {
    private static final int CHUNK = 16 * 1024;
    private static final int LONGEST_REFERENCE = 12;
    private static final Pattern ENCODING = Pattern.compile("\\s*+<\\?xml[^>]{0,80}encoding=[\"'](\\w[\\w.-]*)");
    private static final Pattern FORBIDDEN =
            Pattern.compile("<\\?xml\\s[^>]{0,200}>|[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]"
                    + "|&#(?:0{0,4}(?:[0-8]|1[124-9]|2\\d|3[01])|x0{0,4}(?i:[0-8bcef]|1[0-9a-f]));");

    private final Reader text;
    private final char[] raw = new char[CHUNK];
    private String chunk = "";
    private int position;

    private TolerantXmlText(Reader text) {
        this.text = text;
    }

    /** The declared encoding is believed only if the text is not Unicode, since editors leave it behind. */
    static Reader of(Input input) {
        Matcher declared = ENCODING.matcher(input.head());
        boolean legacy = input.head().contains("\uFFFD")
                && declared.lookingAt()
                && !declared.group(1).toLowerCase(Locale.ROOT).startsWith("utf")
                && Charset.isSupported(declared.group(1));
        return new TolerantXmlText(
                legacy
                        ? new InputStreamReader(input.bytes(), Charset.forName(declared.group(1)))
                        : input.lenientReader());
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (position == chunk.length() && !refill()) {
            return -1;
        }
        int count = Math.min(length, chunk.length() - position);
        chunk.getChars(position, position + count, buffer, offset);
        position += count;
        return count;
    }

    private boolean refill() throws IOException {
        StringBuilder next = new StringBuilder().append(raw, 0, Math.max(0, text.read(raw)));
        while (endsInsideReference(next) && text.read(raw, 0, 1) > 0) {
            next.append(raw[0]);
        }
        chunk = next.toString();
        if (mayHoldForbidden(chunk)) {
            chunk = FORBIDDEN.matcher(chunk).replaceAll(" ");
        }
        position = 0;
        return !chunk.isEmpty();
    }

    /** Far quicker than the pattern, which most of a large report does not need. */
    private static boolean mayHoldForbidden(String text) {
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next < ' ' ? next != '\n' && next != '\r' && next != '\t' : next >= 0xFFFE) {
                return true;
            }
        }
        return text.contains("&#") || text.contains("<?");
    }

    private static boolean endsInsideReference(StringBuilder text) {
        String end = text.substring(Math.max(0, text.length() - LONGEST_REFERENCE));
        return end.lastIndexOf('&') > end.lastIndexOf(';');
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
