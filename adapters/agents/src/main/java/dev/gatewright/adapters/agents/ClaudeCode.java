package dev.gatewright.adapters.agents;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Claude Code's transcripts and its stream-json, which share their messages. */
final class ClaudeCode implements RecordReader {
    private static final Pattern EXIT_CODE = Pattern.compile("\\A(?:Error: )?Exit code (\\d{1,9})");
    private static final Pattern TASK =
            Pattern.compile("\\ACommand [^\\n]{0,120}?background[^\\n]{0,20}?ID: ([\\w-]++)");
    private static final Pattern OUTPUT_FILE = Pattern.compile("written to: (\\S+\\.output)");
    private static final Pattern SPILL = Pattern.compile("Full output saved to: (.++)");
    private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^ *+\\d++[→\\t]");
    /** A command that the host answers itself, such as /model. One that prompts the agent opens with its message. */
    private static final Pattern LOCAL_COMMAND = Pattern.compile("<(?:command-name|local-command-\\w++|bash-\\w++)>");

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

    private final Spills spills;
    /** The main agent's calls since its last answer that have no result yet. */
    private final Set<String> unanswered = new HashSet<>();
    /** A headless run ends with a result record, unless it was killed. */
    private boolean awaitsResult;

    ClaudeCode(Events events, Spills spills) {
        this.events = events;
        this.spills = spills;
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

    @Override
    public boolean endsMidTurn() {
        return awaitsResult || !unanswered.isEmpty();
    }

    @Override
    public void read(Fields record) {
        events.identify(record.text("sessionId", "session_id"), record.text("cwd"));
        boolean subagent = record.flag("isSidechain") || record.has("parent_tool_use_id");
        switch (record.text("type")) {
            case "assistant" -> {
                if (!subagent) {
                    events.interrupted(record.flag("isApiErrorMessage") || record.has("error"));
                }
                Fields message = record.get("message");
                message.get("content").items().forEach(block -> readCall(block, record, subagent));
                if (!subagent && !record.flag("isApiErrorMessage") && events.isNew(record.text("uuid"))) {
                    readAnswer(message);
                }
            }
            case "user" -> readUser(record, subagent);
            case "queue-operation" -> TaskNews.readAll(record.text("content"), events);
            case "attachment" -> TaskNews.readAll(record.get("attachment").text("prompt", "content"), events);
            case "system" -> {
                awaitsResult |= record.text("subtype").equals("init");
                if (record.text("subtype").equals("task_notification")) {
                    new TaskNews(record.text("task_id"), record.text("status"), record.text("summary"), "")
                            .tell(events);
                }
            }
            case "result" -> {
                awaitsResult = false;
                events.interrupted(isCutShort(record));
            }
            default -> {}
        }
    }

    /** Whether a headless run's result record tells of an early end. Its subtype can say "success" all the same. */
    static boolean isCutShort(Fields result) {
        return result.flag("is_error")
                || result.text("subtype").startsWith("error")
                || result.text("terminal_reason").matches("api_error|max_turns|blocking_limit")
                // An answer that must fit a schema is given by a call.
                || (result.text("stop_reason").equals("tool_use") && !result.has("structured_output"));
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
            unanswered.clear();
            events.turnEnded();
        }
    }

    private void readCall(Fields block, Fields record, boolean subagent) {
        if (block.text("type").equals("tool_use")) {
            if (!subagent) {
                unanswered.add(block.text("id"));
            }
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
            unanswered.remove(result.text("tool_use_id"));
            Call call = calls.remove(result.text("tool_use_id"));
            if (call != null && events.isNew(result.text("tool_use_id"))) {
                readResult(call, result, record);
            }
        }
        String text = content.text();
        TaskNews.readAll(text, events);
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
        } else if (TaskNews.isIn(text) || text.contains("<teammate-message")) {
            events.notified();
        } else if (!record.flag("isMeta")
                && !record.flag("isSynthetic")
                && !LOCAL_COMMAND.matcher(text).lookingAt()) {
            unanswered.clear();
            events.prompted(text);
        }
    }

    private void readResult(Call call, Fields result, Fields record) {
        Fields details = record.get(record.has("toolUseResult") ? "toolUseResult" : "tool_use_result");
        String text = result.text("content");
        if (call.tool().equals("Bash")) {
            readCommand(call, text, result.flag("is_error"), details, record.text("sessionId", "session_id"));
        } else if (!result.flag("is_error")) {
            switch (call.tool()) {
                case "Write", "Edit", "MultiEdit", "NotebookEdit" -> events.edited(editOf(call, details));
                case "EnterWorktree" -> events.movedTo(details.text("worktreePath"));
                case "ExitWorktree" -> events.movedTo(details.text("originalCwd"));
                case "TaskOutput", "BashOutput" ->
                    new TaskNews(
                                    call.subject(),
                                    Tags.inside(text, "status"),
                                    "exit code " + Tags.inside(text, "exit_code"),
                                    Tags.inside(text, "output")
                                            + Tags.inside(text, "stdout")
                                            + Tags.inside(text, "stderr"))
                            .tell(events);
                case "TaskStop", "KillShell", "KillBash" -> events.heard(call.subject(), Output.NONE, true);
                case "Read" -> {
                    if (events.isLog(call.subject())) {
                        events.ran(
                                ShellCall.viewing(call.subject()),
                                new Output(LINE_NUMBER.matcher(text).replaceAll(""), null, true));
                    }
                }
                default -> {
                    if (details.flag("isAsync") || details.text("status").equals("async_launched")) {
                        events.started(details.text("agentId", "taskId"), ShellCall.NONE, "");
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

    private void readCommand(Call call, String text, boolean failed, Fields details, String session) {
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
            Matcher named = SPILL.matcher(text);
            String spill = named.find() ? named.group(1) : details.text("persistedOutputPath");
            // The model saw a preview. The record holds more, but only the file has the end.
            String start = details.has("stdout") ? details.text("stdout") + "\n" + details.text("stderr") : text;
            Optional<String> whole = spills.ofClaudeCode(spill, session);
            events.ran(call.shell(), new Output(whole.orElse(start), exitCode, whole.isPresent()));
        } else if (exitCode != null || text.contains("\n")) {
            // What is left, an error of one line with no exit code, is a call that was denied.
            events.ran(call.shell(), new Output(text, exitCode, exitCode != null));
        }
    }
}
