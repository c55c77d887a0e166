package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The events of Copilot CLI, as it saves them and as it prints them. Those of subagents are among them. */
final class Copilot implements RecordReader {
    private static final Pattern EVENT = Pattern.compile("(?:session|user|assistant|tool)\\.\\w++");
    private static final Pattern RUNNING = Pattern.compile("(?m)^<command [^>\\n]*?shellId: ([^\\s>]++).*+\\z");
    private static final Pattern EXITED =
            Pattern.compile("<(?:shellId: \\S++ completed|exited) with exit code (-?\\d{1,9})>\\z");
    private static final Pattern SPILL = Pattern.compile("\\AOutput too large[^\\n]*? Saved to: (.++)");

    private final Events events;
    private final Spills spills;
    private final Map<String, ToolCall> calls = new HashMap<>();
    private String folder = "";
    private boolean awaitsAnswer;

    Copilot(Events events, Spills spills) {
        this.events = events;
        this.spills = spills;
    }

    static boolean owns(Fields record) {
        return record.has("data") && EVENT.matcher(record.text("type")).matches();
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsAnswer;
    }

    @Override
    public void read(Fields record) {
        Fields data = record.get("data");
        String id = data.text("toolCallId");
        switch (record.text("type")) {
            case "session.start" ->
                events.identify(data.text("sessionId"), data.get("context").text("cwd"));
            case "session.context_changed" -> folder = data.text("cwd");
            case "tool.execution_start" ->
                calls.put(id, new ToolCall(data.text("toolName"), data.get("arguments"), record.text("timestamp")));
            case "tool.execution_complete" -> {
                ToolCall call = calls.remove(id);
                if (call != null && data.flag("success") && events.isNew(id)) {
                    readResult(call, data);
                }
            }
            case "subagent.started" -> events.started(id, ShellCall.NONE, "");
            case "subagent.completed", "subagent.failed" -> events.heard(id, Output.NONE, true);
            case "system.notification" -> {
                Fields news = data.get("kind");
                events.heard(news.id("shellId"), new Output("", news.whole("exitCode"), false), true);
            }
            default -> {}
        }
        if (!record.has("agentId") && !data.has("parentToolCallId")) {
            readTalk(record.text("type"), data);
        }
    }

    private void readTalk(String type, Fields data) {
        String text = data.text("content");
        switch (type) {
            case "user.message" -> {
                awaitsAnswer = true;
                if (text.contains(Transcript.BLOCK_OPENING)) {
                    events.sentBack();
                } else if (!data.has("source") || data.text("source").equals("user")) {
                    events.prompted(text);
                }
            }
            case "assistant.message" -> {
                awaitsAnswer = !data.get("toolRequests").items().isEmpty();
                events.interrupted(false);
                if (!text.isBlank()) {
                    events.said(text);
                }
                if (awaitsAnswer) {
                    events.calling();
                } else {
                    events.turnEnded();
                }
            }
            case "tool.execution_start" -> awaitsAnswer = true;
            case "session.task_complete" -> {
                awaitsAnswer = false;
                events.said(data.text("summary"));
            }
            case "system.notification" -> events.notified();
            case "session.compaction_complete" -> events.compacted();
            case "abort" -> events.stoppedByPerson();
            case "session.error" -> events.interrupted(true);
            default -> {}
        }
    }

    private void readResult(ToolCall call, Fields data) {
        Fields input = call.input();
        String text = data.get("result").text("content");
        switch (call.tool()) {
            case "bash", "powershell" -> {
                Matcher running = RUNNING.matcher(text);
                if (running.find()) {
                    events.started(running.group(1), call.shell(folder), "");
                } else {
                    events.ran(call.shell(folder), outputOf(text, data));
                }
            }
            case "read_bash", "read_powershell" -> {
                Output output = outputOf(text, data);
                events.heard(input.id("shellId"), output, output.exitCode() != null);
            }
            case "stop_bash", "stop_powershell" -> events.heard(input.id("shellId"), Output.NONE, true);
            case "create" -> events.edited(FileEdit.created(input.text("path"), folder, input.text("file_text")));
            case "edit" -> {
                FileEdit.Hunk hunk = new FileEdit.Hunk(input.text("old_str"), input.text("new_str"));
                events.edited(FileEdit.changed(input.text("path"), folder, List.of(hunk)));
            }
            default -> data.get("fileEdits").items().stream().map(this::editOf).forEach(events::edited);
        }
    }

    private FileEdit editOf(Fields edit) {
        Event.Edit.Kind kind =
                edit.text("kind").equals("create") ? Event.Edit.Kind.WRITE : Event.Edit.Kind.named(edit.text("kind"));
        return new FileEdit(kind, edit.text("path"), folder);
    }

    private Output outputOf(String text, Fields data) {
        Integer recorded = data.get("shellExecution").whole("exitCode");
        Integer exitCode = recorded == null ? Output.code(EXITED, text) : recorded;
        Matcher spill = SPILL.matcher(text);
        if (spill.find()) {
            Optional<String> whole = spills.ofCopilot(spill.group(1));
            return new Output(whole.orElse(text), exitCode, whole.isPresent() && exitCode != null);
        }
        return new Output(EXITED.matcher(text).replaceFirst(""), exitCode, exitCode != null);
    }
}
