package dev.gatewright.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;

/**
 * One request, as a route sees it.
 *
 * @param trusted whether it has the token, or the server has none
 */
record Call(Request request, boolean trusted, int maxBytes, Heap.Share memory) {
    /** As the command line calls its standard input, so that the two give the same bytes. */
    private static final String BODY = "<stdin>";

    private static final Set<String> ENCODINGS = Set.of("identity", "gzip", "x-gzip");

    /** The query. An unknown name is refused, since to ignore a mistyped {@code require} would weaken the check. */
    Query query(List<String> known) {
        String query = request.getHttpURI().getQuery();
        if (query == null) {
            return new Query(Fields.EMPTY);
        }
        Fields fields = new Fields(true);
        try {
            UrlEncoded.decodeTo(query, fields::add, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw new Refusal(HttpStatus.BAD_REQUEST_400, "query", "it is not URL-encoded UTF-8", "encode each value");
        }
        for (String name : fields.getNames()) {
            if (!known.contains(name)) {
                String fix = Spelling.nearest(name, known)
                        .map(near -> "did you mean `" + near + "`?")
                        .orElse("rules and settings are chosen when the server starts, and never by a request");
                throw new InputException("query", "there is no parameter " + Spelling.quote(name), fix);
            }
        }
        return new Query(fields);
    }

    /** The whole body, decompressed. */
    Input body() {
        String encoding = request.getHeaders().get(HttpHeader.CONTENT_ENCODING);
        if (encoding != null && !ENCODINGS.contains(encoding.toLowerCase(Locale.ROOT))) {
            throw new Refusal(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
                    "Content-Encoding",
                    Spelling.quote(encoding) + " is not read",
                    "send the body plain, or with gzip");
        }
        long length = request.getLength();
        if (length > maxBytes) {
            throw tooLarge();
        }
        memory.holdBody(length);
        Input body = read(Request.asInputStream(request), length < 0 ? maxBytes : (int) length);
        if (body.isCompressed()) {
            body = read(body.bytes(), maxBytes);
        }
        if (body.isCompressed()) {
            throw new InputException(BODY, "it is compressed twice", "compress it once");
        }
        return body;
    }

    private Input read(InputStream source, int max) {
        // The size of a chunked or compressed body is known only as it comes.
        try (InputStream stream = memory.holding(source)) {
            byte[] bytes = stream.readNBytes(max);
            if (stream.read() >= 0) {
                throw tooLarge();
            }
            return Input.of(BODY, bytes);
        } catch (IOException cut) {
            throw InputException.unreadable(BODY, cut);
        }
    }

    private Refusal tooLarge() {
        return new Refusal(
                HttpStatus.PAYLOAD_TOO_LARGE_413,
                "",
                "the body passes the limit of " + maxBytes + " bytes",
                "send one unit of work, or start the server with a higher --max-body");
    }
}
