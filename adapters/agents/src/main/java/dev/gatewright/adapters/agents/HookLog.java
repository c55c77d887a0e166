package dev.gatewright.adapters.agents;

import java.util.regex.Pattern;

/** The payloads that Codex and Gemini CLI give their hooks, logged one to a line. */
final class HookLog {
    private static final Pattern EXIT_CODE =
            Pattern.compile("\\A(?:.*+\\n){0,3}?(?:Process exited with code|Exit code:) (-?\\d{1,9})");
    private static final Pattern RUNNING = Pattern.compile("\\A(?:.*+\\n){0,3}?Process running with session ID");

    private final Events events;

    HookLog(Events events) {
        this.events = events;
    }

    static boolean owns(Fields record) {
        return record.has("hook_event_name") && !record.has("type");
    }

    void read(Fields payload) {
        events.identify(payload.text("session_id"), payload.text("cwd"));
        String event = payload.text("hook_event_name");
        boolean nextTurn =
                payload.has("turn_id") && !payload.has("agent_id") && events.isNew("turn " + payload.text("turn_id"));
        if (nextTurn || event.equals("UserPromptSubmit") || event.equals("BeforeAgent")) {
            if (!payload.flag("stop_hook_active") && !payload.text("prompt").contains(Transcript.BLOCK_OPENING)) {
                events.prompted("");
            }
        }
        Fields input = payload.get("tool_input");
        Fields response = payload.get("tool_response");
        if (event.equals("AfterTool")) {
            boolean failed = response.has("error");
            // Gemini names an exit code only when it is not 0.
            Integer usualCode = failed || !response.has("llmContent") ? null : Integer.valueOf(0);
            Gemini.Call.of(payload.text("tool_name"), input)
                    .ended(events, response.text("llmContent"), failed, usualCode);
        } else if (event.equals("PostToolUse") && events.isNew(payload.text("tool_use_id"))) {
            readCodex(payload.text("tool_name"), input.command(), payload.text("cwd"), response.text());
        }
    }

    private void readCodex(String tool, String command, String folder, String response) {
        if (tool.equals("Bash")) {
            events.ran(
                    new ShellCall(command, folder),
                    new Output(
                            response,
                            Output.code(EXIT_CODE, response),
                            !RUNNING.matcher(response).find()));
        } else if (tool.equals("apply_patch") && !response.startsWith("apply_patch verification failed")) {
            ShellEdits.inPatch(command).forEach(edit -> events.edited(new FileEdit(edit.kind(), edit.path(), folder)));
        }
    }
}
