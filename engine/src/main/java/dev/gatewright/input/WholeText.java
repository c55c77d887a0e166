package dev.gatewright.input;

import dev.gatewright.text.Limits;
import java.io.IOException;
import java.io.Reader;
import java.util.StringJoiner;

/** Reads a text into one string, up to {@link Limits#TEXT_CHARACTERS}. */
final class WholeText {
    private WholeText() {}

    /** The caller closes the text. */
    static String read(String file, Reader text) throws IOException {
        // Parts, since a buffer that doubles would fill a small heap before the limit is reached.
        StringJoiner parts = new StringJoiner("");
        char[] buffer = new char[16 * 1024];
        for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
            parts.add(new String(buffer, 0, count));
            Limits.TEXT_CHARACTERS.check(parts.length(), file);
        }
        return parts.toString();
    }
}
