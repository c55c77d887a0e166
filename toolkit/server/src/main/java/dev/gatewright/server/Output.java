package dev.gatewright.server;

import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.VerdictFormat;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** A value of {@code ?format=}. */
record Output(String name, String mediaType, Verdict.Format format) {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final List<Output> ALL = Stream.concat(
                    Stream.of(VerdictFormat.values())
                            .map(format -> new Output(format.toString(), typeOf(format), format)),
                    Stream.of(new Output("prompt", TEXT, Verdict::toPrompt)))
            .toList();

    static Output named(String name) {
        return ALL.stream()
                .filter(output -> output.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "query",
                        "a verdict has no format " + Spelling.quote(name),
                        Spelling.suggest(name, ALL.stream().map(Output::name).toList())));
    }

    Reply reply(Verdict verdict) {
        return new Reply(HttpStatus.OK_200, mediaType, verdict.render(format), verdict.decision());
    }

    private static String typeOf(VerdictFormat format) {
        return switch (format) {
            case JSON -> Reply.JSON;
            case SARIF -> "application/sarif+json";
            case JUNIT -> "application/xml";
            case MARKDOWN -> "text/markdown; charset=utf-8";
            default -> TEXT;
        };
    }
}
