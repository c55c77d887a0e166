package dev.gatewright.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Limits;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file, a folder or some bytes for an {@link Adapter} to read, as often as it likes. Gzip is undone, text is decoded
 * from UTF-8, UTF-16 or UTF-32, and the size is limited. Methods fail with an {@link InputException} that names the input.
 */
public final class Input {
    private static final int HEAD_CHARACTERS = 256 * 1024;
    private static final int MAX_BYTES_IN_MEMORY = 16 << 20;
    private static final int SIGNATURE_BYTES = 2;

    private final String name;
    private final @Nullable Path path;
    private final Opener opener;
    private final boolean isLimited;
    private volatile @Nullable String head;

    private interface Opener {
        InputStream open() throws IOException;
    }

    private Input(String name, @Nullable Path path, Opener opener) {
        this(name, path, opener, true);
    }

    private Input(String name, @Nullable Path path, Opener opener, boolean isLimited) {
        this.isLimited = isLimited;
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

    /** The same input at any size, for a reader that streams a data file and keeps none of it. */
    public Input withoutSizeLimit() {
        return new Input(name, path, opener, false);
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

    /** Whether its bytes are stored with gzip. */
    public boolean isCompressed() {
        try (PushbackInputStream stored = stored()) {
            return isGzip(stored);
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    /** The bytes, decompressed; reading fails at anything after the last whole gzip member. The caller closes them. */
    public InputStream bytes() {
        try {
            PushbackInputStream stored = stored();
            try {
                InputStream bytes = isGzip(stored)
                        ? GzipCompressorInputStream.builder()
                                .setInputStream(stored)
                                .setDecompressConcatenated(true)
                                .get()
                        : stored;
                return isLimited ? new BoundedStream(name, bytes) : bytes;
            } catch (IOException failure) {
                stored.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    /** The encoding that its text is read in. */
    public Charset charset() {
        try (InputStream bytes = bytes()) {
            return Decoding.of(bytes).charset();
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
        return whole(reader());
    }

    /** As {@link #text()}, with U+FFFD for bad bytes. */
    public String lenientText() {
        return whole(lenientReader());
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

    private PushbackInputStream stored() throws IOException {
        if (isFolder()) {
            throw new InputException(name, "it is a folder, where a file is needed", "name a file in it");
        }
        return new PushbackInputStream(opener.open(), SIGNATURE_BYTES);
    }

    private static boolean isGzip(PushbackInputStream stored) throws IOException {
        byte[] signature = stored.readNBytes(SIGNATURE_BYTES);
        stored.unread(signature);
        return GzipCompressorInputStream.matches(signature, signature.length);
    }

    private String whole(Reader text) {
        try (text) {
            return WholeText.read(name, text);
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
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
                return Decoding.of(bytes).reader(onBadBytes);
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
