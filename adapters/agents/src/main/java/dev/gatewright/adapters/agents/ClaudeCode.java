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
    /** A command that the host answers itself, such as /model. One that prompts the agent opens with its message. */
    private static final Pattern LOCAL_COMMAND = Pattern.compile("<(?:command-name|local-command-\\w++|bash-\\w++)>");

    private static final String NOTIFICATION = "<task-notification>";

    /** A tool call that waits for its result. */
    private record Call(String tool, Fields input, String folder, String time) {
        /** Its command, its file or its task. */
        String subject() {
            return input.text("command", "file_path", "notebook_path", "task_id", "bash_id", "shell_id");
        }

        ShellCall shell() {
            return new ShellCall(subject(), folder, time);
        }
    }

    private final Events events;
    private final Map<String, Call> calls = new HashMap<>();

    ClaudeCode(Events events) {
        this.events = events;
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
        events.identify(record.text("sessionId", "session_id"), record.text("cwd"));
        boolean subagent = record.flag("isSidechain") || record.has("parent_tool_use_id");
        switch (record.text("type")) {
            case "assistant" -> {
                if (!subagent) {
                    events.interrupted(record.flag("isApiErrorMessage") || record.has("error"));
                }
                Fields message = record.get("message");
                message.get("content").items().forEach(block -> readCall(block, record));
                if (!subagent && !record.flag("isApiErrorMessage") && events.isNew(record.text("uuid"))) {
                    readAnswer(message);
                }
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
                events.interrupted(record.flag("is_error")
                        || record.text("subtype").startsWith("error")
                        || record.text("terminal_reason").matches("api_error|max_turns|blocking_limit"));
            default -> {}
        }
    }

    private void readAnswer(Fields message) {
        String text = message.text("content");
        if (!text.isEmpty()) {
            events.said(text);
        }
        if (message.get("content").items().stream()
                .anyMatch(block -> block.text("type").equals("tool_use"))) {
            events.calling();
        } else if (!text.isEmpty() && message.text("stop_reason").equals("end_turn")) {
            events.turnEnded();
        }
    }

    private void readCall(Fields block, Fields record) {
        if (block.text("type").equals("tool_use")) {
            calls.put(
                    block.text("id"),
                    new Call(block.text("name"), block.get("input"), record.text("cwd"), record.text("timestamp")));
        }
    }

    private void readUser(Fields record, boolean subagent) {
        Fields content = record.get("message").get("content");
        List<Fields> results = content.items().stream()
                .filter(block -> block.text("type").equals("tool_result"))
                .toList();
        for (Fields result : results) {
            Call call = calls.remove(result.text("tool_use_id"));
            if (call != null && events.isNew(result.text("tool_use_id"))) {
                readResult(call, result, record.get(record.has("toolUseResult") ? "toolUseResult" : "tool_use_result"));
            }
        }
        String text = content.text();
        readNotifications(text);
        if (subagent) {
            return;
        }
        if (text.startsWith("[Request interrupted by user")) {
            events.stoppedByPerson();
        } else if (results.isEmpty() && events.isNew(record.text("uuid"))) {
            readPrompt(record, text);
        }
    }

    private void readPrompt(Fields record, String text) {
        if (record.flag("isCompactSummary")) {
            events.compacted();
        } else if (text.startsWith("Stop hook feedback") || text.contains(Transcript.BLOCK_OPENING)) {
            events.sentBack();
        } else if (text.contains(NOTIFICATION)) {
            events.notified();
        } else if (!record.flag("isMeta")
                && !record.flag("isSynthetic")
                && !LOCAL_COMMAND.matcher(text).lookingAt()) {
            events.prompted(text);
        }
    }

    private void readResult(Call call, Fields result, Fields details) {
        String text = result.text("content");
        if (call.tool().equals("Bash")) {
            readCommand(call, text, result.flag("is_error"), details);
        } else if (!result.flag("is_error")) {
            switch (call.tool()) {
                case "Write", "Edit", "MultiEdit", "NotebookEdit" -> events.edited(editOf(call, details));
                case "EnterWorktree" -> events.movedTo(details.text("worktreePath"));
                case "ExitWorktree" -> events.movedTo(details.text("originalCwd"));
                case "TaskOutput", "BashOutput" ->
                    hear(
                            call.subject(),
                            Tags.inside(text, "status"),
                            "exit code " + Tags.inside(text, "exit_code"),
                            Tags.inside(text, "output") + Tags.inside(text, "stdout") + Tags.inside(text, "stderr"));
                case "TaskStop", "KillShell", "KillBash" -> events.heard(call.subject(), Output.NONE, true);
                case "Read" -> {
                    if (events.isLog(call.subject())) {
                        // Read may show any part of a file, as sed would.
                        String shown = LINE_NUMBER.matcher(text).replaceAll("");
                        events.ran(
                                new ShellCall(Commands.quote(List.of("sed", call.subject())), ""),
                                new Output(shown, null, true));
                    }
                }
                default -> {
                    if (details.flag("isAsync")) {
                        events.started(details.text("agentId"), ShellCall.NONE, "");
                    }
                }
            }
        }
    }

    private static FileEdit editOf(Call call, Fields details) {
        Fields input = call.input();
        String original = details.has("originalFile") ? details.text("originalFile") : null;
        boolean created = call.tool().equals("Write") && !details.text("type").equals("update");
        List<FileEdit.Hunk> hunks = switch (call.tool()) {
            case "Write" ->
                created || original != null
                        ? List.of(new FileEdit.Hunk(original == null ? "" : original, input.text("content")))
                        : List.of();
            default ->
                (input.has("edits") ? input.get("edits").items() : List.of(input))
                        .stream()
                                .filter(edit -> edit.has("new_string"))
                                .map(edit -> new FileEdit.Hunk(edit.text("old_string"), edit.text("new_string")))
                                .toList();
        };
        return new FileEdit(
                created ? Event.Edit.Kind.WRITE : Event.Edit.Kind.CHANGE,
                call.subject(),
                call.folder(),
                hunks,
                original);
    }

    private void readCommand(Call call, String text, boolean failed, Fields details) {
        Matcher announced = TASK.matcher(text);
        String task = announced.find() ? announced.group(1) : details.text("backgroundTaskId");
        if (!failed && (!task.isEmpty() || call.input().flag("run_in_background"))) {
            Matcher file = OUTPUT_FILE.matcher(text);
            events.started(task, call.shell(), file.find() ? file.group(1) : "");
            return;
        }
        Integer exitCode = failed ? Output.code(EXIT_CODE, text) : Integer.valueOf(0);
        if (details.flag("interrupted")) {
            events.ran(call.shell(), Output.interrupted(text));
        } else if (text.contains("<persisted-output>") || details.has("persistedOutputPath")) {
            // The model saw a preview. The record holds more, but not the end.
            String start = details.has("stdout") ? details.text("stdout") + "\n" + details.text("stderr") : text;
            events.ran(call.shell(), new Output(start, exitCode, false));
        } else if (exitCode != null || text.contains("\n")) {
            // What is left, an error of one line with no exit code, is a call that was denied.
            events.ran(call.shell(), new Output(text, exitCode, exitCode != null));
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
        events.heard(task, news, exited || status.equals("killed") || status.equals("stopped"));
    }
}
