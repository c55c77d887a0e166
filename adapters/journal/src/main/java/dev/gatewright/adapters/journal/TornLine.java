package dev.gatewright.adapters.journal;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What an append that never finished has left: a last line with no line end, which is not whole JSON. */
final class TornLine {
    /** Stands for the opening brace of an append until all of its facts are on the disk. */
    static final char UNFINISHED = '!';

    private static final int BLOCK_BYTES = 64 * 1024;

    private final String file;
    private final byte[] journal;
    private final int offset;

    private TornLine(String file, byte[] journal, int offset) {
        this.file = file;
        this.journal = journal;
        this.offset = offset;
    }

    /** Empty also if an earlier line is damaged, since then nobody can say where the last fact starts. */
    static Optional<TornLine> find(LockedFile file) throws IOException {
        if (endsWithLineEnd(file)) {
            return Optional.empty();
        }
        long size = file.size();
        Limits.INPUT_BYTES.check(size, file.name());
        long offset = startOfLastLine(file);
        // A draft holds all the facts of an append, so it alone may be longer than a line.
        if (offset < size && file.read(offset, offset + 1)[0] != UNFINISHED) {
            Limits.LINE_CHARACTERS.check(size - offset, file.name());
        }
        String text = Layout.text(file.read(offset, size)).strip();
        if (text.isEmpty() || !couldStartWith(text.charAt(0)) || isJson(text)) {
            return Optional.empty();
        }
        return Optional.of(new TornLine(file.name(), file.read(0, size), (int) offset))
                .filter(last -> isJson(last.textBefore()));
    }

    private static long startOfLastLine(LockedFile file) throws IOException {
        for (long end = file.size(); end > 0; end -= BLOCK_BYTES) {
            long start = Math.max(0, end - BLOCK_BYTES);
            byte[] block = file.read(start, end);
            for (int at = block.length - 1; at >= 0; at--) {
                if (block[at] == '\n' || block[at] == '\r') {
                    return start + at + 1;
                }
            }
        }
        return 0;
    }

    static boolean endsWithLineEnd(LockedFile file) throws IOException {
        long size = file.size();
        return size == 0 || file.read(size - 1, size)[0] == '\n';
    }

    /** After a power cut some file systems show zeros where the data never arrived. */
    static boolean couldStartWith(char first) {
        return first == '{' || first == UNFINISHED || first == 0;
    }

    long offset() {
        return offset;
    }

    byte[] bytes() {
        return Arrays.copyOfRange(journal, offset, journal.length);
    }

    String place() {
        long linesBefore = IntStream.range(0, offset)
                .filter(at -> journal[at] == '\n' || (journal[at] == '\r' && journal[at + 1] != '\n'))
                .count();
        return file + ":" + (linesBefore + 1);
    }

    /** The JSON that the writer meant, as far as it got. */
    String json() {
        String text = text();
        return text.charAt(0) == UNFINISHED ? "{" + text.substring(1) : text;
    }

    void eachRecordBefore(Consumer<Node> action) {
        Documents.eachRecord(file, new StringReader(textBefore()), action);
    }

    InputException refusal() {
        return new InputException(
                place(),
                "the last line is torn: it is not valid JSON, as when a writer is killed",
                "complete it, or record the run again, since the next append sets it aside");
    }

    private String text() {
        return Layout.text(bytes()).strip();
    }

    private String textBefore() {
        return Layout.text(Arrays.copyOf(journal, offset));
    }

    private static boolean isJson(String text) {
        try {
            Documents.eachRecord("", new StringReader(text), record -> {});
            return true;
        } catch (InputException notJson) {
            return false;
        }
    }
}
