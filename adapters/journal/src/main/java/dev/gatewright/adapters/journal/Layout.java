package dev.gatewright.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.input.BOMInputStream;

/** How a journal was saved. Lines can be added to only one of the forms that can be read. */
enum Layout {
    LINES("JSON Lines", ""),
    ARRAY("a JSON array", "save it with one fact on each line"),
    GZIP("compressed with gzip", "decompress it"),
    WIDE("UTF-16 or UTF-32 text", "save it as UTF-8"),
    FOREIGN("not a journal", "check the path");

    private static final int HEAD_BYTES = 1024;

    private final String description;
    private final String fix;

    Layout(String description, String fix) {
        this.description = description;
        this.fix = fix;
    }

    static Layout of(LockedFile file) throws IOException {
        byte[] head = head(file);
        Input start = Input.of(file.name(), head);
        if (start.isCompressed()) {
            return GZIP;
        }
        if (!start.charset().equals(UTF_8)) {
            return WIDE;
        }
        String text = text(head).stripLeading();
        if (text.isEmpty() || TornLine.couldStartWith(text.charAt(0))) {
            return LINES;
        }
        return text.startsWith("[") ? ARRAY : FOREIGN;
    }

    /** Refuses a file that an append would damage. */
    static void requireAppendable(LockedFile file) throws IOException {
        Layout layout = of(file);
        if (layout != LINES) {
            throw new InputException(file.name(), "cannot append to it, since it is " + layout.description, layout.fix);
        }
        try {
            Documents.leadingRecords(text(head(file))).forEach(Format::check);
        } catch (InputException otherFormat) {
            throw new InputException(otherFormat.problems().get(0).at(file.name()), otherFormat);
        }
    }

    private static byte[] head(LockedFile file) throws IOException {
        return file.read(0, Math.min(file.size(), HEAD_BYTES));
    }

    /** UTF-8 without its byte order mark. */
    static String text(byte[] bytes) {
        try (BOMInputStream unmarked =
                BOMInputStream.builder().setByteArray(bytes).get()) {
            return new String(unmarked.readAllBytes(), UTF_8);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
