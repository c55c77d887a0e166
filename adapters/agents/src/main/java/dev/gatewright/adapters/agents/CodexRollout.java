package dev.gatewright.adapters.agents;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;

/**
 * A session as Codex saves it. Most models call tools from JavaScript, so it is read from the items that Codex adds for
 * what really ran. Older rollouts have none, and are read from the model's calls.
 */
final class CodexRollout implements RecordReader {
    /** The exit code of a command that was still running when Codex ended it, which says nothing of its tests. */
    private static final int KILLED = -1;

    private final Events events;
    private final CodexCalls calls;
    private boolean hasItems;
    private boolean subagent;
    private boolean inTurn;

    CodexRollout(Events events) {
        this.events = events;
        this.calls = new CodexCalls(events);
    }

    static boolean owns(Fields record) {
        return record.has("payload")
                && record.text("type").matches("session_meta|event_msg|response_item|turn_context");
    }

    @Override
    public boolean endsMidTurn() {
        return inTurn;
    }

    @Override
    public void read(Fields record) {
        Fields payload = record.get("payload");
        switch (record.text("type")) {
            case "session_meta" -> {
                events.identify(payload.text("session_id", "id"), payload.text("cwd"));
                hasItems |= payload.text("history_mode").equals("paginated");
                subagent |=
                        payload.has("parent_thread_id") || payload.get("source").has("subagent");
            }
            case "turn_context" -> calls.workIn(payload.text("cwd"));
            case "event_msg" -> {
                readWork(payload);
                if (!subagent) {
                    readTalk(payload);
                }
            }
            case "response_item" -> {
                if (!subagent && payload.text("type").endsWith("_call")) {
                    events.calling();
                }
                if (!hasItems) {
                    calls.read(payload, record.text("timestamp"));
                }
            }
            case "compacted" -> {
                if (!subagent) {
                    events.compacted();
                }
            }
            default -> {}
        }
    }

    private void readTalk(Fields event) {
        Fields item = event.get("item");
        switch (event.text("type").equals("item_completed") ? item.text("type") : event.text("type")) {
            case "task_started" -> {
                inTurn = true;
                events.interrupted(false);
            }
            case "UserMessage" -> events.prompted(item.text("content"));
            case "user_message" -> events.prompted(event.text("message"));
            case "AgentMessage" -> events.said(item.text("content"));
            case "agent_message" -> events.said(event.text("message"));
            case "HookPrompt" -> {
                events.turnEnded();
                events.sentBack();
            }
            case "turn_aborted" -> {
                inTurn = false;
                events.stoppedByPerson();
                events.interrupted(true);
            }
            case "task_complete" -> {
                inTurn = false;
                events.interrupted(event.has("error"));
                if (!event.has("error")) {
                    events.turnEnded();
                }
            }
            default -> {}
        }
    }

    /** A subagent's rollout may open with a copy of its parent's, so each item counts once. */
    private void readWork(Fields event) {
        Fields item = event.get("item");
        if (!event.text("type").equals("item_completed")) {
            return;
        }
        switch (item.text("type")) {
            case "CommandExecution" -> {
                hasItems = true;
                if (!item.text("status").equals("declined") && events.isNew(item.text("id"))) {
                    events.ran(
                            new ShellCall(item.command(), folderOf(item.text("cwd")), event.time("started_at_ms")),
                            outputOf(item));
                }
            }
            case "FileChange" -> {
                if (!item.text("status").matches("failed|declined") && events.isNew(item.text("id"))) {
                    item.get("changes").values().forEach(this::readChange);
                }
            }
            case "SubAgentActivity" -> {
                String agent = item.text("agent_thread_id");
                if (item.text("kind").equals("started")) {
                    events.started(agent, ShellCall.NONE, "");
                } else if (item.text("kind").matches("completed|interrupted")) {
                    events.heard(agent, Output.NONE, true);
                }
            }
            default -> {}
        }
    }

    private static Output outputOf(Fields command) {
        Integer exitCode = command.whole("exit_code");
        String text = command.text("aggregated_output");
        return exitCode != null && exitCode == KILLED
                ? new Output(text, null, false)
                : new Output(text, exitCode, exitCode != null);
    }

    private void readChange(Fields change) {
        String path = change.name();
        if (change.text("type").equals("add")) {
            events.edited(FileEdit.created(path, "", change.text("content")));
        } else if (change.text("type").equals("delete")) {
            events.edited(new FileEdit(Event.Edit.Kind.DELETE, path, ""));
        } else if (change.has("move_path")) {
            events.edited(new FileEdit(Event.Edit.Kind.DELETE, path, ""));
            events.edited(new FileEdit(Event.Edit.Kind.WRITE, change.text("move_path"), ""));
        } else {
            events.edited(FileEdit.changed(path, "", Patches.hunksOf(change.text("unified_diff"))));
        }
    }

    /** From a {@code file:} URI, in which a drive letter follows a slash. */
    private static String folderOf(String uri) {
        try {
            return uri.startsWith("file:")
                    ? Objects.requireNonNullElse(new URI(uri).getPath(), "").replaceFirst("^/(?=\\w:)", "")
                    : uri;
        } catch (URISyntaxException notEscaped) {
            return uri.replaceFirst("^file://", "");
        }
    }
}
