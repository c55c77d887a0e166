package dev.gatewright.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.text.Encodings;
import dev.gatewright.internal.text.WholeText;
import dev.gatewright.text.Limits;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file, a folder or some bytes for an {@link Adapter} to read, as often as it likes. Gzip is undone, text is decoded
 * from UTF-8, UTF-16 or UTF-32, and the size is limited. Methods fail with an {@link InputException} that names the input.
 */
public final class Input {
    private static final int HEAD_CHARACTERS = 256 * 1024;
    private static final int MAX_BYTES_IN_MEMORY = 16 << 20;
    private static final int GZIP_BUFFER_BYTES = 64 * 1024;

    private final String name;
    private final @Nullable Path path;
    private final Opener opener;
    private volatile @Nullable String head;

    private interface Opener {
        InputStream open() throws IOException;
    }

    private Input(String name, @Nullable Path path, Opener opener) {
        this.name = name;
        this.path = path;
        this.opener = opener;
    }

    /** A file or folder. A pipe, which can be read only once, is read now. */
    public static Input of(Path path) {
        String name = path.toString();
        if (Files.isRegularFile(path) || Files.isDirectory(path)) {
            return new Input(name, path, () -> Files.newInputStream(path));
        }
        try (InputStream pipe = Files.newInputStream(path)) {
            return of(name, pipe);
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    /** All that is left in a stream, which stays open. More than 16 MiB is kept in a temporary file with no name. */
    public static Input of(String name, InputStream stream) {
        try {
            return copyOf(name, new BoundedStream(name, stream));
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    private static Input copyOf(String name, InputStream stream) throws IOException {
        byte[] start = stream.readNBytes(MAX_BYTES_IN_MEMORY);
        if (start.length < MAX_BYTES_IN_MEMORY) {
            return of(name, start);
        }
        return new Input(name, null, Spool.of(start, stream)::open);
    }

    /** Bytes in memory, which the caller must not change. */
    public static Input of(String name, byte[] bytes) {
        return new Input(name, null, () -> new ByteArrayInputStream(bytes));
    }

    /** Text in memory. */
    public static Input of(String name, String text) {
        return of(name, text.getBytes(UTF_8));
    }

    /** What errors and a fact's source call this input. */
    public String name() {
        return name;
    }

    /** Where it lies, unless it is in memory. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** Whether it is a folder, which has no bytes of its own. */
    public boolean isFolder() {
        return path != null && Files.isDirectory(path);
    }

    /** The bytes, decompressed. The caller closes the stream. */
    public InputStream bytes() {
        if (isFolder()) {
            throw new InputException(name, "it is a folder, where a file is needed", "name a file in it");
        }
        try {
            PushbackInputStream raw = new PushbackInputStream(opener.open(), 2);
            try {
                byte[] magic = raw.readNBytes(2);
                raw.unread(magic);
                boolean gzip = magic.length == 2 && magic[0] == 0x1F && magic[1] == (byte) 0x8B;
                return new BoundedStream(name, gzip ? new GZIPInputStream(raw, GZIP_BUFFER_BYTES) : raw);
            } catch (IOException failure) {
                raw.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    /** The text; reading fails at bytes that are not text. The caller closes the reader. */
    public BufferedReader reader() {
        return decode(CodingErrorAction.REPORT);
    }

    /** The text with U+FFFD for bad bytes, which suits a program's output. The caller closes the reader. */
    public BufferedReader lenientReader() {
        return decode(CodingErrorAction.REPLACE);
    }

    /** The whole text, if it has no more than 32 Mi characters. */
    public String text() {
        try (Reader reader = reader()) {
            return WholeText.read(name, reader);
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    /** The first 256 K characters, for telling formats apart; empty for a folder. */
    public String head() {
        String known = head;
        if (known == null) {
            known = isFolder() ? "" : readHead();
            head = known;
        }
        return known;
    }

    private String readHead() {
        CharBuffer buffer = CharBuffer.allocate(HEAD_CHARACTERS);
        try (Reader reader = lenientReader()) {
            int read = 0;
            while (read >= 0 && buffer.hasRemaining()) {
                read = reader.read(buffer);
            }
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
        return buffer.flip().toString();
    }

    private BufferedReader decode(CodingErrorAction onBadBytes) {
        InputStream bytes = bytes();
        try {
            try {
                return Encodings.decode(bytes, onBadBytes);
            } catch (IOException failure) {
                bytes.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** Refuses to give more than {@link Limits#INPUT_BYTES}. */
    private static final class BoundedStream extends InputStream {
        private final String name;
        private final InputStream stream;
        private long total;

        BoundedStream(String name, InputStream stream) {
            this.name = name;
            this.stream = stream;
        }

        @Override
        public int read() throws IOException {
            int next = stream.read();
            Limits.INPUT_BYTES.check(next < 0 ? total : ++total, name);
            return next;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = stream.read(buffer, offset, length);
            total += Math.max(count, 0);
            Limits.INPUT_BYTES.check(total, name);
            return count;
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
