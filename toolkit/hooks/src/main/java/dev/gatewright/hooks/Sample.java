package dev.gatewright.hooks;

import dev.gatewright.json.JsonText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A made-up turn, as a host would report it: an edit, and a test run whose exit code a pipe hides.
 *
 * @param folder where the agent works
 */
record Sample(Host host, boolean red, Path folder) {
    static final String TEST_COMMAND = "pytest -q";
    private static final String PIPED = TEST_COMMAND + " | tail -n 5";
    private static final String EDITED = "gatewright_doctor.py";

    String name() {
        return red ? "red" : "green";
    }

    /** The payloads of its hooks in order, of which the last is the stop. */
    List<Map<String, Object>> payloads(Path transcript) {
        Map<String, Object> stop = payload(host.stopEvent(), Map.of("transcript_path", transcript.toString()));
        if (!host.isLogged()) {
            return List.of(stop);
        }
        Map<String, Object> prompt = payload(Hook.promptEvent(host), Map.of("prompt", "Fix it."));
        return host == Host.CODEX
                ? List.of(
                        prompt,
                        tool(
                                "apply_patch",
                                "command",
                                "*** Begin Patch\n*** Update File: " + EDITED + "\n*** End Patch",
                                "Done"),
                        tool("Bash", "command", PIPED, summary()),
                        stop)
                : List.of(
                        prompt,
                        tool("replace", "file_path", EDITED, Map.of("llmContent", "Done")),
                        tool("run_shell_command", "command", PIPED, Map.of("llmContent", "Output: " + summary())),
                        stop);
    }

    /** In Claude Code's format. */
    String transcript() {
        return Stream.of(
                        message("user", Map.of("type", "text", "text", "Fix it.")),
                        call("Edit", Map.of("file_path", EDITED)),
                        result("Edit", "Done"),
                        call("Bash", Map.of("command", PIPED)),
                        result("Bash", summary()))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private String summary() {
        return red ? "1 failed, 1 passed in 0.01s" : "2 passed in 0.01s";
    }

    private Map<String, Object> tool(String tool, String key, String value, Object response) {
        return payload(
                Hook.toolEvent(host),
                Map.of("tool_name", tool, "tool_input", Map.of(key, value), "tool_response", response));
    }

    private Map<String, Object> payload(String event, Map<String, Object> own) {
        Map<String, Object> payload = new HashMap<>(own);
        payload.put("session_id", host.id() + "-" + name());
        payload.put("cwd", folder.toString());
        payload.put("hook_event_name", event);
        return payload;
    }

    private String call(String tool, Map<String, String> input) {
        return message("assistant", Map.of("type", "tool_use", "id", tool, "name", tool, "input", input));
    }

    private String result(String tool, String text) {
        return message("user", Map.of("type", "tool_result", "tool_use_id", tool, "content", text));
    }

    private String message(String type, Map<String, Object> block) {
        return JsonText.line(
                Map.of("type", type, "cwd", folder.toString(), "message", Map.of("content", List.of(block))));
    }
}
