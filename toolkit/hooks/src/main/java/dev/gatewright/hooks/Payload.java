package dev.gatewright.hooks;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a host gives a hook. Immutable. Unknown fields are passed over, and a bad one is an {@link InputException}. */
final class Payload {
    static final String NAME = "the hook's payload";

    private final Host host;
    private final String text;
    private final Fields fields;
    private final String event;

    record Fields(
            @JsonAlias("hookEventName") @Nullable String hookEventName,
            @JsonAlias("sessionId") @Nullable String sessionId,
            @Nullable String cwd,
            @JsonAlias("transcriptPath") @Nullable String transcriptPath,
            @JsonAlias("stopHookActive") boolean stopHookActive,
            @JsonAlias("backgroundTasks") @Nullable JsonNode backgroundTasks,

            @JsonAlias({"lastAssistantMessage", "prompt_response"}) @Nullable
            String lastAssistantMessage) {}

    Payload(Host host, String text) {
        this.host = host;
        this.text = text;
        this.fields = JsonText.read(NAME, text, Fields.class);
        this.event = required("hook_event_name", fields.hookEventName());
        if (!isStop() && Stream.of(Host.values()).anyMatch(other -> event.equals(other.stopEvent()))) {
            throw new InputException(
                    NAME, host.id() + " has no event " + Spelling.quote(event), "name the host that calls this hook");
        }
    }

    Host host() {
        return host;
    }

    /** Whether the agent wants to end its turn. */
    boolean isStop() {
        return event.equals(host.stopEvent());
    }

    /** The agent's working folder. */
    Path folder() {
        return path(required("cwd", fields.cwd()));
    }

    Path transcript() {
        String file = fields.transcriptPath();
        if (file == null || file.isEmpty()) {
            throw new InputException(NAME, "`transcript_path` is missing", "let the host save its sessions");
        }
        return path(file);
    }

    String session() {
        return required("session_id", fields.sessionId());
    }

    /** Whether a hook has already kept this turn going. */
    boolean isContinued() {
        return fields.stopHookActive();
    }

    /** The agent's final message, where the host sends it. */
    Optional<String> lastMessage() {
        return Optional.ofNullable(fields.lastAssistantMessage()).filter(message -> !message.isBlank());
    }

    /** A JSON array; empty if the host does not list them. */
    Optional<JsonNode> backgroundTasks() {
        return Optional.ofNullable(fields.backgroundTasks()).filter(JsonNode::isArray);
    }

    /** In valid JSON, a line end can only be white space. */
    String toLine() {
        return text.replace("\r", "").replace("\n", "") + "\n";
    }

    private static String required(String key, @Nullable String value) {
        if (value == null || value.isEmpty()) {
            throw new InputException(NAME, "`" + key + "` is missing", "give it text");
        }
        return value;
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new InputException(
                    new Problem(NAME, Spelling.quote(text) + " is no path", "check what calls the hook"), invalid);
        }
    }
}
