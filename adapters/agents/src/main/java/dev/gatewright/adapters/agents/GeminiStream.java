package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.Map;

/** Gemini CLI's stream-json. */
final class GeminiStream implements RecordReader {
    private final Events events;
    private final GeminiTools tools;
    private final Map<String, ToolCall> calls = new HashMap<>();
    /** An answer comes in pieces. */
    private final StringBuilder answer = new StringBuilder();

    private boolean awaitsResult;

    GeminiStream(Events events) {
        this.events = events;
        this.tools = new GeminiTools(events);
    }

    static boolean owns(Fields record) {
        return switch (record.text("type")) {
            case "init" -> record.has("session_id");
            case "tool_use", "tool_result" -> record.has("tool_id");
            default -> false;
        };
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsResult || !calls.isEmpty();
    }

    @Override
    public void read(Fields record) {
        if (record.text("role").equals("assistant")) {
            answer.append(record.text("content"));
            return;
        }
        if (!answer.isEmpty()) {
            events.said(answer.toString());
            answer.setLength(0);
        }
        switch (record.text("type")) {
            case "init" -> {
                awaitsResult = true;
                events.identify(record.text("session_id"), "");
            }
            case "message" -> events.prompted(record.text("content"));
            case "tool_use" -> {
                events.calling();
                calls.put(
                        record.text("tool_id"),
                        new ToolCall(record.text("tool_name"), record.get("parameters"), record.text("timestamp")));
            }
            case "tool_result" -> readResult(record);
            case "error" -> events.interrupted(!record.text("severity").equals("warning"));
            case "result" -> {
                awaitsResult = false;
                events.interrupted(record.text("status").equals("error"));
            }
            default -> {}
        }
    }

    /** "success" means that the tool worked, whatever the command's exit code was. */
    private void readResult(Fields record) {
        ToolCall call = calls.remove(record.text("tool_id"));
        Fields error = record.get("error");
        if (call != null && !error.text("type").matches("(?i).*(policy|permission|denied|invalid|not_registered).*")) {
            boolean failed = record.text("status").equals("error");
            String text = record.text("output").isEmpty() ? error.text("message") : record.text("output");
            tools.ended(call, new GeminiTools.Result(text, Fields.NONE, failed, failed ? Integer.valueOf(1) : null));
        }
    }
}
