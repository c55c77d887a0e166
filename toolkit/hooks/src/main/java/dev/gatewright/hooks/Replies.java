package dev.gatewright.hooks;

import dev.gatewright.errors.GatewrightException;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.SafeText;
import java.util.LinkedHashMap;
import java.util.Map;

/** The JSON that a host is answered with. All the hosts read these same keys. */
final class Replies {
    /** Lets the agent stop, and says nothing. */
    static final String SILENT = "{}";

    private Replies() {}

    /** Lets the agent stop, and tells the person that its work was not checked. */
    static String failure(Throwable failure) {
        if (failure instanceof GatewrightException refusal) {
            return failure(refusal.problems().get(0).toString());
        }
        return failure(
                failure instanceof OutOfMemoryError
                        ? "out of memory; give Java more heap (JAVA_OPTS=-Xmx2g)"
                        : failure.toString());
    }

    /** As {@link #failure(Throwable)}, for a problem in words. */
    static String failure(String problem) {
        return tell("Gatewright failed, so this work is NOT checked: " + SafeText.line(problem));
    }

    static String of(Ruling ruling) {
        if (!ruling.holds()) {
            return ruling.message().isEmpty() ? SILENT : tell(ruling.message());
        }
        Map<String, String> reply = new LinkedHashMap<>();
        reply.put("decision", "block");
        reply.put("reason", ruling.message());
        return JsonText.line(reply);
    }

    private static String tell(String message) {
        return JsonText.line(Map.of("systemMessage", message));
    }
}
