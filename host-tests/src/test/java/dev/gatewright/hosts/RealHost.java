package dev.gatewright.hosts;

import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How one host is started, what its tools are called, and how its model answers. Its id is its {@code toString()}. */
interface RealHost {
    Path PACKAGES = Path.of("target/hosts/node_modules").toAbsolutePath();

    List<String> program();

    /** The arguments for one turn with no person present. */
    List<String> turn(String prompt);

    /** Points it at the scripted model with a made-up key, and turns off all that would call home. */
    void configure(Scene scene, String modelUrl) throws IOException;

    /** Where it saves sessions, from the home folder. */
    String sessions();

    Step run(String command);

    List<Step> replace(Path file, String line, String by);

    /** Hands a task to a subagent, and waits for it. */
    List<Step> delegate(String task);

    /** How a subagent ends its work. */
    default Step handBack() {
        return Step.DONE;
    }

    /** How the path of a request for an answer ends. */
    String modelRoute();

    /** A step as server-sent events. */
    String stream(Step step);

    static String event(String type, Map<String, ?> fields) {
        Map<String, Object> data = new HashMap<>(fields);
        data.put("type", type);
        return "event: " + type + "\ndata: " + JsonText.line(data) + "\n\n";
    }
}
