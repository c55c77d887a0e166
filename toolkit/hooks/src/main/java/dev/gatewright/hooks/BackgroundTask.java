package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.hooks.internal.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Work that a session has started, and that has not been seen to end.
 *
 * @param kind {@code tests}, {@code build}, {@code agent} or {@code command}
 * @param listed whether the host says that it is running
 */
record BackgroundTask(String id, String kind, boolean listed, Instant began, long promptsSince) {
    private static final Set<String> ENDED = Set.of("completed", "failed", "killed", "stopped");

    /** Those that a host lists. */
    static List<BackgroundTask> listed(JsonNode tasks, Turn turn, Commands commands) {
        Map<String, Moment.At> began = new HashMap<>();
        tasksIn(turn).forEach(task -> began.put(task.id(), task.at()));
        List<BackgroundTask> running = new ArrayList<>();
        for (JsonNode task : tasks) {
            if (!ENDED.contains(task.path("status").asText(""))) {
                String id = task.path("id").asText("");
                String kind = kindOf(task.path("command").asText(""), commands);
                Moment.At at = began.getOrDefault(id, new Moment.At(turn.end(), Instant.MAX, ""));
                running.add(new BackgroundTask(id, kind, true, at.time(), turn.promptsSince(at.position())));
            }
        }
        return running;
    }

    /** Those that a transcript shows, for a host that lists none. */
    static List<BackgroundTask> shown(Turn turn, Commands commands) {
        return tasksIn(turn)
                .filter(task -> task.over() == null)
                .map(task -> new BackgroundTask(
                        task.id(),
                        kindOf(task.line(), commands),
                        false,
                        task.at().time(),
                        turn.promptsSince(task.at().position())))
                .toList();
    }

    /** As the stop pack and the memory of earlier stops know it. */
    String name() {
        return "task " + id;
    }

    private static Stream<Moment.Task> tasksIn(Turn turn) {
        return turn.transcript().moments().stream()
                .filter(Moment.Task.class::isInstance)
                .map(Moment.Task.class::cast);
    }

    private static String kindOf(String command, Commands commands) {
        if (command.isEmpty()) {
            return "agent";
        }
        CommandLine line = commands.parse(command, Folder.top(""));
        return line.namesTests() ? "tests" : line.namesBuild() ? "build" : "command";
    }
}
