package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A model's calls of Codex's tools, and the text that answers them. */
final class CodexCalls {
    private static final Pattern EXIT_CODE =
            Pattern.compile("\\A(?:.*+\\n){0,3}?(?:Process exited with code|Exit code:) (-?\\d{1,9})");
    private static final Pattern RUNNING =
            Pattern.compile("\\A(?:.*+\\n){0,3}?Process running with session ID (\\d++)");
    private static final Pattern HEADER = Pattern.compile("\\A(?:.*+\\n){1,5}?Output:\\n");

    private final Events events;
    private final Map<String, ToolCall> calls = new HashMap<>();
    /** Each poll of a running command shows only what is new. */
    private final Map<String, String> printed = new HashMap<>();

    private String folder = "";

    CodexCalls(Events events) {
        this.events = events;
    }

    static Output outputOf(String answer) {
        return new Output(
                HEADER.matcher(answer).replaceFirst(""),
                Output.code(EXIT_CODE, answer),
                !RUNNING.matcher(answer).find());
    }

    void workIn(String turnFolder) {
        folder = turnFolder;
    }

    void read(Fields item, String time) {
        String id = item.text("call_id");
        switch (item.text("type")) {
            case "function_call" ->
                calls.put(
                        id,
                        new ToolCall(item.text("name"), item.get("arguments").parsed(), time));
            case "custom_tool_call" -> calls.put(id, new ToolCall(item.text("name"), item, time));
            case "function_call_output", "custom_tool_call_output" -> {
                ToolCall call = calls.remove(id);
                if (call != null && events.isNew(id)) {
                    ended(call, item.get("output"));
                }
            }
            default -> {}
        }
    }

    private void ended(ToolCall call, Fields answer) {
        // The oldest rollouts answer in JSON.
        Fields json = answer.text().startsWith("{") ? answer.parsed() : Fields.NONE;
        Output output = json.has("metadata")
                ? new Output(json.text("output"), json.get("metadata").whole("exit_code"), true)
                : outputOf(answer.text());
        switch (call.tool()) {
            case "exec_command", "shell_command", "shell" -> ran(call, answer.text(), output);
            case "write_stdin" -> {
                String task = call.input().id("session_id");
                String all = printed.merge(task, output.text(), String::concat);
                events.heard(task, new Output(all, output.exitCode(), output.exitCode() != null), output.ended());
                if (output.ended()) {
                    printed.remove(task);
                }
            }
            case "apply_patch" -> {
                if (output.text().contains("Success.")) {
                    Patches.editsOf(call.input().text("input"), folder).forEach(events::edited);
                }
            }
            default -> {}
        }
    }

    private void ran(ToolCall call, String answer, Output output) {
        Fields input = call.input();
        ShellCall shell = new ShellCall(
                input.has("cmd") ? input.text("cmd") : input.command(),
                input.has("workdir") ? input.text("workdir") : folder,
                call.startedAt());
        Matcher running = RUNNING.matcher(answer);
        if (running.find()) {
            printed.put(running.group(1), output.text());
            events.started(running.group(1), shell, "");
            events.heard(running.group(1), output, false);
        } else if (output.exitCode() != null) {
            events.ran(shell, output);
        }
    }
}
