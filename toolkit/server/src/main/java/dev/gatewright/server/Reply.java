package dev.gatewright.server;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import dev.gatewright.errors.Problem;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.SafeText;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/**
 * A whole response.
 *
 * @param decision that of the verdict in the body, for a header, since not every format shows it to a program
 */
record Reply(int status, String type, String body, @Nullable Decision decision) {
    static final String JSON = "application/json";

    record Failure(String error, List<Problem> problems) {}

    static Reply ok(String type, String body) {
        return new Reply(HttpStatus.OK_200, type, body, null);
    }

    static Reply json(String json) {
        return ok(JSON, SafeText.json(json) + "\n");
    }

    /** It has no {@code decision}, so that even a caller who ignores the status cannot read it as a verdict. */
    static Reply error(int status, List<Problem> problems) {
        String error = problems.stream().map(Problem::toString).collect(joining("\n"));
        return new Reply(status, JSON, JsonText.line(new Failure(error, problems)) + "\n", null);
    }
}
