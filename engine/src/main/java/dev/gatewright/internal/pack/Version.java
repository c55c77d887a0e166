package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The engine's version, which the build writes into a resource. */
public final class Version {
    public static final String ENGINE = read();

    private Version() {}

    private static String read() {
        try (InputStream text = Version.class.getResourceAsStream("/dev/gatewright/version.txt")) {
            return new String(Objects.requireNonNull(text).readAllBytes(), UTF_8).strip();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
