package dev.gatewright.adapters.agents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A chat as Gemini CLI saves it: a header, and each message again whenever it has grown. */
final class GeminiChat implements RecordReader {
    private static final Pattern WORKSPACE = Pattern.compile("Workspace Directories:\\W*?\\n +- (.++)");
    /** What the host puts in the model's mouth to repair a history, as when it resumes after an error. */
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\[(?:The previous response was interrupted|Continuing from previous)");

    private final Events events;
    private final GeminiTools tools;
    private final String project;
    private String chat = "";
    private boolean subagent;
    private boolean awaitsAnswer;

    /** @param project the workspace, or empty if only the chat can tell */
    GeminiChat(Events events, String project) {
        this.events = events;
        this.tools = new GeminiTools(events);
        this.project = project;
    }

    static boolean owns(Fields record) {
        return record.has("sessionId") && record.has("projectHash");
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsAnswer && !subagent;
    }

    @Override
    public void read(Fields record) {
        if (!owns(record)) {
            readMessage(record);
            return;
        }
        chat = record.text("sessionId");
        subagent = record.text("kind").equals("subagent");
        events.identify(chat, project);
        // Older versions keep all the messages in the header.
        for (Fields message : record.get("messages").items()) {
            events.nextRecord(message.place(), message.text("timestamp"));
            readMessage(message);
        }
    }

    private void readMessage(Fields message) {
        String text = message.text("content");
        boolean speaks = !subagent && !text.isBlank() && events.isNew(message.text("id"));
        if (message.text("type").equals("user") && speaks) {
            readPrompt(text);
        } else if (message.text("type").equals("gemini")) {
            if (speaks && !PLACEHOLDER.matcher(text).lookingAt()) {
                awaitsAnswer = false;
                events.interrupted(false);
                events.said(text);
            }
            message.get("toolCalls").items().forEach(call -> readCall(call, message));
        }
    }

    private void readPrompt(String text) {
        if (text.startsWith("<session_context>")) {
            Matcher workspace = WORKSPACE.matcher(text);
            events.identify("", workspace.find() ? workspace.group(1) : "");
        } else if (text.contains(Transcript.BLOCK_OPENING)) {
            events.sentBack();
        } else if (!text.matches("/[\\w-]++(?: .*+)?")) {
            // What is left out is a command that the host answers itself.
            awaitsAnswer = true;
            events.prompted(text);
        }
    }

    private void readCall(Fields call, Fields message) {
        String id = chat + " " + call.text("id");
        if (!subagent && events.isNew("call " + id)) {
            awaitsAnswer = true;
            events.calling();
        }
        Fields response = call.get("result").items().stream()
                .map(part -> part.get("functionResponse").get("response"))
                .findFirst()
                .orElse(Fields.NONE);
        // A call that was refused, or is still to run, has no output.
        if (response.has("output") && events.isNew(id)) {
            events.nextRecord(call.place(), call.text("timestamp"));
            boolean failed = call.text("status").matches("error|cancelled");
            // An exit code is named only when it is not 0.
            Integer usualCode = failed ? null : Integer.valueOf(0);
            tools.ended(
                    new ToolCall(call.text("name"), call.get("args"), message.text("timestamp")),
                    new GeminiTools.Result(response.text("output"), call.get("resultDisplay"), failed, usualCode));
        }
    }
}
