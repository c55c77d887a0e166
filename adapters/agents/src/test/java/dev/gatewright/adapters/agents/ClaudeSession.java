package dev.gatewright.adapters.agents;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Workspace;
import dev.gatewright.input.Input;
import dev.gatewright.internal.text.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a Claude Code transcript. */
final class ClaudeSession {
    static final Transcripts TRANSCRIPTS = Transcripts.of(Map.of("make test", "go test ./..."));

    private final StringBuilder text = new StringBuilder();
    private int calls;

    ClaudeSession line(Map<String, ?> fields) {
        Map<String, Object> record = new HashMap<>(Map.of("sessionId", "s1", "cwd", "/shop"));
        record.putAll(fields);
        text.append(Json.write(record)).append('\n');
        return this;
    }

    ClaudeSession says(String prompt) {
        return line(Map.of("type", "user", "message", Map.of("content", prompt)));
    }

    ClaudeSession tool(String name, Map<String, ?> input, boolean error, String result) {
        String id = "t" + ++calls;
        line(message("assistant", Map.of("type", "tool_use", "id", id, "name", name, "input", input)));
        return line(message(
                "user", Map.of("type", "tool_result", "tool_use_id", id, "is_error", error, "content", result)));
    }

    ClaudeSession bash(String command, int exitCode, String output) {
        String result = exitCode == 0 ? output : "Exit code " + exitCode + "\n" + output;
        return tool("Bash", Map.of("command", command), exitCode != 0, result);
    }

    ClaudeSession passes(String command) {
        return bash(command, 0, "2 passed in 0.1s\nok  \tm/a\t0.1s");
    }

    ClaudeSession fails(String command) {
        return bash(command, 1, "1 failed, 1 passed in 0.1s\nFAIL\tm/a\t0.1s");
    }

    ClaudeSession edits(String path) {
        return tool("Edit", Map.of("file_path", path), false, "");
    }

    String text() {
        return text.toString();
    }

    Transcript read() {
        return TRANSCRIPTS.readLive(List.of(Input.of("s1.jsonl", text())));
    }

    List<SuiteRun> runs() {
        return runsIn(read().facts());
    }

    static List<SuiteRun> runsIn(List<Fact> facts) {
        return facts.stream()
                .filter(SuiteRun.class::isInstance)
                .map(SuiteRun.class::cast)
                .toList();
    }

    /** Whether the last run saw another revision than the closing workspace. */
    static boolean isStale(List<Fact> facts) {
        List<SuiteRun> runs = runsIn(facts);
        return !((Workspace) facts.get(facts.size() - 1))
                .revision()
                .equals(runs.get(runs.size() - 1).revision());
    }

    private static Map<String, ?> message(String type, Map<String, ?> block) {
        return Map.of("type", type, "message", Map.of("content", List.of(block)));
    }
}
