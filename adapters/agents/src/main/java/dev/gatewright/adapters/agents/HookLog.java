package dev.gatewright.adapters.agents;

/** The payloads that Codex and Gemini CLI give their hooks, logged one to a line. */
final class HookLog implements RecordReader {
    private final Events events;
    private final GeminiTools gemini;

    HookLog(Events events) {
        this.events = events;
        this.gemini = new GeminiTools(events);
    }

    static boolean owns(Fields record) {
        return record.has("hook_event_name") && !record.has("type");
    }

    @Override
    public void read(Fields payload) {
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
            gemini.ended(
                    new ToolCall(payload.text("tool_name"), input, ""),
                    new GeminiTools.Result(
                            response.text("llmContent"), response.get("returnDisplay"), failed, usualCode));
        } else if (event.equals("PostToolUse") && events.isNew(payload.text("tool_use_id"))) {
            readCodex(payload.text("tool_name"), input.command(), payload.text("cwd"), response.text());
        }
    }

    private void readCodex(String tool, String command, String folder, String response) {
        if (tool.equals("Bash")) {
            events.ran(new ShellCall(command, folder), CodexCalls.outputOf(response));
        } else if (tool.equals("apply_patch") && !response.startsWith("apply_patch verification failed")) {
            Patches.editsOf(command, folder).forEach(events::edited);
        }
    }
}
