package dev.gatewright.cli.serve;

import static java.util.stream.Collectors.joining;

import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.text.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;

/** A whole response. */
record Reply(int status, String type, String body) {
    static final String JSON = "application/json";

    static Reply ok(String type, String body) {
        return new Reply(HttpStatus.OK_200, type, body);
    }

    static Reply json(String json) {
        return ok(JSON, SafeText.json(json) + "\n");
    }

    /** It has no {@code decision}, so that even a caller who ignores the status cannot read it as a verdict. */
    static Reply error(int status, List<Problem> problems) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("error", problems.stream().map(Problem::toString).collect(joining("\n")));
        json.put("problems", problems.stream().map(Reply::toMap).toList());
        return new Reply(status, JSON, SafeText.json(Json.write(json)) + "\n");
    }

    static Map<String, String> toMap(Problem problem) {
        Map<String, String> json = new LinkedHashMap<>();
        json.put("place", problem.place());
        json.put("problem", problem.problem());
        json.put("fix", problem.fix());
        return json;
    }
}
