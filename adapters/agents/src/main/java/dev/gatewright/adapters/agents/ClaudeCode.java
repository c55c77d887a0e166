package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Commands;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Claude Code's transcripts and its stream-json, which share their messages. */
final class ClaudeCode {
    private static final Pattern EXIT_CODE = Pattern.compile("\\A(?:Error: )?Exit code (\\d{1,9})");
    private static final Pattern TASK =
            Pattern.compile("\\ACommand [^\\n]{0,120}?background[^\\n]{0,20}?ID: ([\\w-]++)");
    private static final Pattern OUTPUT_FILE = Pattern.compile("written to: (\\S+\\.output)");
    private static final Pattern NEWS_CODE = Pattern.compile("exit code (-?\\d{1,9})");
    private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^ *+\\d++[→\\t]");
    private static final String NOTIFICATION = "<task-notification>";

    /** A tool call that waits for its result. {@code subject} is its command, its file or its task. */
    private record Call(String tool, String subject, String folder, boolean background) {}

    private final History history;
    private final Map<String, Call> calls = new HashMap<>();

    ClaudeCode(History history) {
        this.history = history;
    }

    static boolean owns(Fields record) {
        return switch (record.text("type")) {
            case "user", "assistant" -> record.get("message").has("content") || record.has("sessionId");
            case "system", "result" -> record.has("subtype");
            case "summary" -> record.has("leafUuid");
            case "file-history-snapshot" -> true;
            default -> record.has("type") && record.has("sessionId");
        };
    }

    void read(Fields record) {
        history.identify(record.text("sessionId", "session_id"), record.text("cwd"));
        boolean subagent = record.flag("isSidechain") || record.has("parent_tool_use_id");
        switch (record.text("type")) {
            case "assistant" -> {
                if (!subagent) {
                    history.interrupted(record.flag("isApiErrorMessage") || record.has("error"));
                }
                record.get("message").get("content").items().forEach(block -> readCall(block, record.text("cwd")));
            }
            case "user" -> readUser(record, subagent);
            case "queue-operation" -> readNotifications(record.text("content"));
            case "attachment" -> readNotifications(record.get("attachment").text("prompt", "content"));
            case "system" -> {
                if (record.text("subtype").equals("task_notification")) {
                    hear(record.text("task_id"), record.text("status"), record.text("summary"), "");
                }
            }
            case "result" ->
                history.interrupted(record.flag("is_error")
                        || record.text("subtype").startsWith("error")
                        || record.text("terminal_reason").matches("api_error|max_turns|blocking_limit"));
            default -> {}
        }
    }

    private void readCall(Fields block, String folder) {
        if (block.text("type").equals("tool_use")) {
            Fields input = block.get("input");
            String subject = input.text("command", "file_path", "notebook_path", "task_id", "bash_id", "shell_id");
            calls.put(block.text("id"), new Call(block.text("name"), subject, folder, input.flag("run_in_background")));
        }
    }

    private void readUser(Fields record, boolean subagent) {
        Fields content = record.get("message").get("content");
        List<Fields> results = content.items().stream()
                .filter(block -> block.text("type").equals("tool_result"))
                .toList();
        for (Fields result : results) {
            Call call = calls.remove(result.text("tool_use_id"));
            if (call != null && history.isNew(result.text("tool_use_id"))) {
                readResult(call, result, record.get(record.has("toolUseResult") ? "toolUseResult" : "tool_use_result"));
            }
        }
        String text = content.text();
        readNotifications(text);
        boolean injected = record.flag("isMeta")
                || record.flag("isSynthetic")
                || record.flag("isCompactSummary")
                || text.startsWith("Stop hook feedback")
                || text.contains(Transcript.BLOCK_OPENING)
                || text.contains(NOTIFICATION);
        if (results.isEmpty() && !subagent && !injected && history.isNew(record.text("uuid"))) {
            history.turnStarts();
        }
    }

    private void readResult(Call call, Fields result, Fields details) {
        String text = result.text("content");
        if (call.tool().equals("Bash")) {
            readCommand(call, text, result.flag("is_error"), details);
        } else if (!result.flag("is_error")) {
            switch (call.tool()) {
                case "Write" ->
                    history.edited(
                            details.text("type").equals("update") ? Event.Edit.Kind.CHANGE : Event.Edit.Kind.WRITE,
                            call.subject(),
                            call.folder());
                case "Edit", "MultiEdit", "NotebookEdit" ->
                    history.edited(Event.Edit.Kind.CHANGE, call.subject(), call.folder());
                case "TaskOutput", "BashOutput" ->
                    hear(
                            call.subject(),
                            Tags.inside(text, "status"),
                            "exit code " + Tags.inside(text, "exit_code"),
                            Tags.inside(text, "output") + Tags.inside(text, "stdout") + Tags.inside(text, "stderr"));
                case "TaskStop", "KillShell", "KillBash" -> history.heard(call.subject(), Output.NONE, true);
                case "Read" -> {
                    if (history.isLog(call.subject())) {
                        // Read may show any part of a file, as sed would.
                        String shown = LINE_NUMBER.matcher(text).replaceAll("");
                        history.ran(Commands.quote(List.of("sed", call.subject())), "", new Output(shown, null, true));
                    }
                }
                default -> {
                    if (details.flag("isAsync")) {
                        history.started(details.text("agentId"), "", "", "");
                    }
                }
            }
        }
    }

    private void readCommand(Call call, String text, boolean failed, Fields details) {
        Matcher announced = TASK.matcher(text);
        String task = announced.find() ? announced.group(1) : details.text("backgroundTaskId");
        if (!failed && (!task.isEmpty() || call.background())) {
            Matcher file = OUTPUT_FILE.matcher(text);
            history.started(task, call.subject(), call.folder(), file.find() ? file.group(1) : "");
            return;
        }
        Integer exitCode = failed ? Output.code(EXIT_CODE, text) : Integer.valueOf(0);
        if (details.flag("interrupted")) {
            history.ran(call.subject(), call.folder(), Output.interrupted(text));
        } else if (text.contains("<persisted-output>") || details.has("persistedOutputPath")) {
            // The model saw a preview. The record holds more, but not the end.
            String start = details.has("stdout") ? details.text("stdout") + "\n" + details.text("stderr") : text;
            history.ran(call.subject(), call.folder(), new Output(start, exitCode, false));
        } else if (exitCode != null || text.contains("\n")) {
            // What is left, an error of one line with no exit code, is a call that was denied.
            history.ran(call.subject(), call.folder(), new Output(text, exitCode, exitCode != null));
        }
    }

    private void readNotifications(String text) {
        for (int at = text.indexOf(NOTIFICATION); at >= 0; at = text.indexOf(NOTIFICATION, at + 1)) {
            int end = text.indexOf("</task-notification>", at);
            String news = text.substring(at, end < 0 ? text.length() : end);
            hear(Tags.inside(news, "task-id"), Tags.inside(news, "status"), Tags.inside(news, "summary"), "");
        }
    }

    private void hear(String task, String status, String summary, String output) {
        boolean exited = status.equals("completed") || status.equals("failed");
        Output news = new Output(output, exited ? Output.code(NEWS_CODE, summary) : null, exited && !output.isEmpty());
        history.heard(task, news, exited || status.equals("killed") || status.equals("stopped"));
    }
}
