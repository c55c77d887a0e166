package dev.gatewright.adapters.orchestrators.internal.smithers;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.text.Node;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lifecycle event, equal in both encodings. One about the whole run has an empty task. */
record Event(EventType type, String task, @Nullable Long attempt, Instant at) {
    /** Why an attempt failed or was canceled. An error can be any JSON. */
    static String cause(Node fields) {
        Node error = fields.get("error");
        return Stream.of(error.isObject() ? error.get("message") : error, fields.get("reason"))
                .filter(Node::isText)
                .flatMap(text -> text.text().strip().lines())
                .findFirst()
                .orElse("");
    }

    static Event of(EventType type, Node fields, Instant at) {
        if (type.ofRun()) {
            return new Event(type, "", null, at);
        }
        String node = Records.name(fields.get("nodeId"));
        long iteration = fields.get("iteration").optionalWhole().orElse(0L);
        Long attempt = fields.get("attempt").optionalWhole().orElse(null);
        return new Event(type, iteration == 0 ? node : node + "#" + iteration, attempt, at);
    }
}
