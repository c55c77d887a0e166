package dev.gatewright.adapters.agents;

import java.util.List;
import java.util.stream.Collectors;

/** A chat as Qwen Code saves it: Gemini's parts, in an envelope like Claude Code's. */
final class QwenChat implements RecordReader {
    private final Events events;
    private final QwenTools tools;
    private boolean awaitsAnswer;

    QwenChat(Events events) {
        this.events = events;
        this.tools = new QwenTools(events);
    }

    static boolean owns(Fields record) {
        return record.has("sessionId") && (record.get("message").has("parts") || record.has("systemPayload"));
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsAnswer;
    }

    @Override
    public void read(Fields record) {
        events.identify(record.text("sessionId"), record.text("cwd"));
        List<Fields> parts = record.get("message").get("parts").items();
        parts.forEach(part -> readTool(part, record));
        String text = parts.stream()
                .filter(part -> !part.flag("thought"))
                .map(part -> part.text("text"))
                .collect(Collectors.joining());
        if (!record.text("type").equals("assistant")) {
            TaskNews.readAll(text, events);
        }
        if (!record.flag("isSidechain") && events.isNew(record.text("uuid"))) {
            readTalk(record, text, parts.stream().anyMatch(part -> part.has("functionCall")));
        }
    }

    private void readTool(Fields part, Fields record) {
        if (part.has("functionCall")) {
            Fields call = part.get("functionCall");
            tools.called(call.text("id"), new ToolCall(call.text("name"), call.get("args"), ""));
        } else if (part.has("functionResponse")) {
            Fields response = part.get("functionResponse").get("response");
            tools.answered(
                    part.get("functionResponse").text("id"),
                    response.text("output", "error"),
                    response.has("error"),
                    record.get("toolCallResult").get("resultDisplay"),
                    record.text("cwd"));
        }
    }

    private void readTalk(Fields record, String text, boolean calls) {
        if (record.text("subtype").equals("chat_compression")) {
            events.compacted();
        } else if (record.text("type").equals("assistant")) {
            awaitsAnswer = calls;
            events.interrupted(false);
            if (!text.isBlank()) {
                events.said(text);
            }
            if (calls) {
                events.calling();
            } else {
                events.turnEnded();
            }
        } else if (record.text("type").equals("user")) {
            awaitsAnswer = true;
            if (text.contains(Transcript.BLOCK_OPENING)) {
                events.sentBack();
            } else if (TaskNews.isIn(text) || record.text("subtype").equals("notification")) {
                events.notified();
            } else {
                events.prompted(text);
            }
        }
    }
}
