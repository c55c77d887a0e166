package dev.gatewright.audit.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;

/** The page's style and script, and the policy that lets a browser use those two alone. */
final class PageAssets {
    static final String STYLE = read("page.css");
    static final String SCRIPT = read("page.js");
    static final String POLICY = "default-src 'none'; style-src " + hash(STYLE) + "; script-src " + hash(SCRIPT)
            + "; base-uri 'none'; form-action 'none'";

    private PageAssets() {}

    /** A browser hashes an element's text after it has folded the line ends. */
    static String read(String name) {
        try (InputStream text = Objects.requireNonNull(PageAssets.class.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Digests.start().digest(text.getBytes(UTF_8))) + "'";
    }
}
