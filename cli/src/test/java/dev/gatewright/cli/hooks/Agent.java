package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A session of Claude Code, which writes its transcript and calls the hook when it stops. */
final class Agent {
    private final Path folder;
    private final StringBuilder transcript = new StringBuilder();
    private final Map<String, Object> payload = new HashMap<>();
    private int calls;

    Agent(Path folder) {
        this.folder = folder;
        payload.putAll(Map.of("session_id", "s1", "cwd", folder.toString(), "hook_event_name", "Stop"));
        payload.put("transcript_path", folder.resolve("s1.jsonl").toString());
        prompted();
    }

    Agent prompted() {
        payload.put("stop_hook_active", false);
        return line("user", "Go on.");
    }

    Agent edits(String file) {
        return calls("Edit", Map.of("file_path", folder.resolve(file).toString()), "Done");
    }

    /** As the host's tool does: on the disk too, where the file is there. */
    Agent replaces(String file, String text, String with) throws IOException {
        Path path = folder.resolve(file);
        if (Files.exists(path)) {
            Files.writeString(path, Files.readString(path).replace(text, with));
        }
        return calls("Edit", Map.of("file_path", path.toString(), "old_string", text, "new_string", with), "Done");
    }

    /** A command that really runs, between its call and its result. */
    Agent executes(String command) throws IOException, InterruptedException {
        String id = call("Bash", Map.of("command", command));
        assertThat(new ProcessBuilder("sh", "-c", command)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        return result(id, "");
    }

    Agent says(String text) {
        return line("assistant", List.of(Map.of("type", "text", "text", text)));
    }

    Agent runs(String command, String output) {
        return calls("Bash", Map.of("command", command), output);
    }

    Agent fails(int tests) {
        return runs("pytest -q | tail", tests + " failed, 2 passed in 0.1s");
    }

    Agent passes() {
        return runs("pytest -q", "20 passed in 0.1s");
    }

    Agent sends(String key, Object value) {
        payload.put(key, value);
        return this;
    }

    Agent hasInBackground(String command) {
        return sends(
                "background_tasks",
                List.of(Map.of("id", "b1", "type", "shell", "status", "running", "command", command)));
    }

    String transcript() {
        return transcript.toString();
    }

    /** The reply in a few words: `block: …`, `tell: …` or `silent`. */
    String stops(String... options) {
        List<String> arguments = new ArrayList<>(List.of("hook", "claude-code"));
        arguments.addAll(List.of(options));
        String reply = gist(Cli.in(folder)
                .file("s1.jsonl", transcript())
                .input(Json.write(payload))
                .run(arguments.toArray(String[]::new)));
        if (reply.startsWith("block")) {
            payload.put("stop_hook_active", true);
            line("user", "Stop hook feedback:\n" + reply);
        }
        return reply;
    }

    /** Also asserts what every reply must be: one JSON object, after exit code 0. */
    static String gist(Cli.Result result) {
        assertThat(result.exit()).isZero();
        assertThat(result.out()).hasLineCount(1);
        Node reply = result.json().only(List.of("decision", "reason", "systemMessage"));
        if (reply.has("decision")) {
            return reply.get("decision").text() + ": " + reply.get("reason").text();
        }
        return reply.get("systemMessage")
                .optionalText()
                .map(text -> "tell: " + text)
                .orElse("silent");
    }

    private Agent calls(String tool, Map<String, String> input, String output) {
        return result(call(tool, input), output);
    }

    private String call(String tool, Map<String, String> input) {
        String id = "call-" + hashCode() + "-" + calls++;
        line("assistant", List.of(Map.of("type", "tool_use", "id", id, "name", tool, "input", input)));
        return id;
    }

    private Agent result(String id, String output) {
        return line("user", List.of(Map.of("type", "tool_result", "tool_use_id", id, "content", output)));
    }

    private Agent line(String type, Object content) {
        transcript
                .append(Json.write(Map.of(
                        "type",
                        type,
                        "cwd",
                        folder.toString(),
                        "timestamp",
                        Instant.now().toString(),
                        "message",
                        Map.of("content", content))))
                .append('\n');
        return this;
    }
}
