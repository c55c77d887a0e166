package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a host gives a hook. Immutable. Unknown fields are passed over, and a bad one is an {@link InputException}. */
final class Payload {
    static final String NAME = "the hook's payload";

    private final Host host;
    private final Node json;
    private final String event;

    Payload(Host host, String text) {
        this.host = host;
        this.json = Documents.json(NAME, 1, text);
        this.event = json.get("hook_event_name").text();
        if (!isStop() && Stream.of(Host.values()).anyMatch(other -> event.equals(other.stopEvent()))) {
            throw json.error(
                    host.id() + " has no event " + Spelling.quote(event), "name the host that calls this hook");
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
        return path("cwd");
    }

    Path transcript() {
        return path("transcript_path");
    }

    String session() {
        Node id = json.get("session_id");
        return id.optionalText().orElseThrow(() -> id.error("`session_id` is missing", "give it text"));
    }

    /** Whether a hook has already kept this turn going. */
    boolean isContinued() {
        return json.get("stop_hook_active").flagOr(false);
    }

    /** Empty if the host does not list them. */
    Optional<List<Node>> backgroundTasks() {
        return Optional.of(json.get("background_tasks")).filter(Node::isList).map(Node::items);
    }

    String toLine() {
        return JsonText.line(json.plain()) + "\n";
    }

    private Path path(String key) {
        Node path = json.get(key);
        try {
            return Path.of(path.text());
        } catch (InvalidPathException invalid) {
            throw path.error(Spelling.quote(path.text()) + " is no path", "check what calls the hook");
        }
    }
}
