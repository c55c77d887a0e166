package dev.gatewright.adapters.workspace.edits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Digests;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a file held at one time. Its bytes are fetched only when they are compared. */
public final class Content {
    /** A larger file is not read as text. */
    public static final int MAX_BYTES = 2 * 1024 * 1024;

    /** Fetches bytes, on any thread. */
    @FunctionalInterface
    public interface Source {
        /** All of them, or any number beyond {@link #MAX_BYTES}; null if they can no longer be had. */
        byte @Nullable [] read() throws IOException;
    }

    /** The text with plain line ends, or else an empty one and the reason. */
    record Reading(String text, @Nullable String problem) {
        static final Reading NOTHING = new Reading("", null);
        static final String BINARY = "it is binary";
    }

    private final String id;
    private final Source source;

    private Content(String id, Source source) {
        this.id = id;
        this.source = source;
    }

    /** A text that is at hand. */
    public static Content of(String text) {
        return new Content(Digests.of(text), () -> text.getBytes(UTF_8));
    }

    /** Bytes that are elsewhere. Within one change, equal ids must mean equal bytes. */
    public static Content of(String id, Source source) {
        return new Content(id, source);
    }

    String id() {
        return id;
    }

    Reading read(String path) {
        try {
            byte[] bytes = source.read();
            if (bytes == null) {
                return new Reading("", "its other version is not at hand");
            }
            if (bytes.length > MAX_BYTES) {
                return new Reading("", "it is larger than 2 MB");
            }
            String text = new String(bytes, UTF_8);
            return text.indexOf('\0') >= 0
                    ? new Reading("", Reading.BINARY)
                    : new Reading(text.replace("\r\n", "\n").substring(text.startsWith("\uFEFF") ? 1 : 0), null);
        } catch (IOException failure) {
            throw InputException.unreadable(path, failure);
        }
    }
}
