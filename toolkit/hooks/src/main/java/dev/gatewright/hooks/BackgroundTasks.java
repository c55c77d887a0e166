package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.project.Config;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The work that a session has started and that is still running. */
final class BackgroundTasks {
    private static final Set<String> ENDED = Set.of("completed", "failed", "killed", "stopped");

    private BackgroundTasks() {}

    /** The kind of each task, by its id. */
    static Map<String, String> running(Payload stop, Transcript transcript, Config config) {
        return stop.backgroundTasks()
                .map(tasks -> listed(tasks, TestCommands.of(config.commands())))
                .orElseGet(() -> unlisted(transcript));
    }

    private static Map<String, String> listed(JsonNode tasks, TestCommands commands) {
        Map<String, String> kinds = new LinkedHashMap<>();
        for (JsonNode task : tasks) {
            if (!ENDED.contains(task.path("status").asText(""))) {
                String other =
                        task.path("type").asText("").toLowerCase(Locale.ROOT).contains("agent") ? "agent" : "command";
                kinds.put(
                        "task " + task.path("id").asText(""),
                        commands.runsTests(task.path("command").asText("")) ? "tests" : other);
            }
        }
        return kinds;
    }

    /** A host that lists no tasks leaves only what its transcript shows. */
    private static Map<String, String> unlisted(Transcript transcript) {
        if (transcript.backgroundTestsRunning()) {
            return Map.of("unlisted tests", "tests");
        }
        return transcript.backgroundWorkRunning() ? Map.of("unlisted work", "command") : Map.of();
    }
}
