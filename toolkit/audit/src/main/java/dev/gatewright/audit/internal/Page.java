package dev.gatewright.audit.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheException;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.Objects;

/**
 * An HTML page that needs no other file: {@code NAME.mustache} in the common frame, with {@code NAME.css} after the
 * common style. Its policy lets a browser use that style and the search's script, and nothing else.
 */
public final class Page {
    private final Mustache template;
    private final Frame frame;

    private record Frame(String policy, String style, String script) {}

    public Page(String name) {
        template = new Templates().compile(name + ".mustache");
        String style = read("page.css") + read(name + ".css");
        String script = read("page.js");
        frame = new Frame(
                "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script)
                        + "; base-uri 'none'; form-action 'none'",
                style,
                script);
    }

    /** The template calls the methods of {@code values}, and escapes whatever they give. */
    public void write(Object values, Writer out) throws IOException {
        try {
            template.execute(out, new Object[] {frame, values}).flush();
        } catch (MustacheException wrapped) {
            for (Throwable cause = wrapped; cause != null; cause = cause.getCause()) {
                if (cause instanceof GatewrightException refusal) {
                    throw refusal;
                }
                if (cause instanceof IOException failure) {
                    throw failure;
                }
            }
            throw wrapped;
        }
    }

    /** A browser hashes an element's text after it has folded the line ends. */
    private static String read(String name) {
        try (InputStream text =
                Objects.requireNonNull(Page.class.getResourceAsStream("/dev/gatewright/audit/pages/" + name), name)) {
            return new String(text.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Digests.start().digest(text.getBytes(UTF_8))) + "'";
    }

    private static final class Templates extends DefaultMustacheFactory {
        /** Without its last line end, a template can stand inside another's line. */
        Templates() {
            super(name -> new StringReader(read(name).stripTrailing()));
        }

        @Override
        public void encode(String value, Writer writer) {
            try {
                writer.write(Markup.of("{}", value).toString());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
