package dev.gatewright.adapters.agents;

import java.util.HashSet;
import java.util.Set;

/** The events of {@code codex exec --json}. */
final class CodexStream implements RecordReader {
    private final Events events;
    /** Commands end out of order, and each belongs where it started. */
    private final Set<String> started = new HashSet<>();

    private boolean inTurn;

    CodexStream(Events events) {
        this.events = events;
    }

    static boolean owns(Fields record) {
        return record.text("type")
                .matches("thread\\.started|turn\\.(started|completed|failed)|item\\.(started|updated|completed)");
    }

    @Override
    public boolean endsMidTurn() {
        return inTurn;
    }

    @Override
    public void read(Fields record) {
        Fields item = record.get("item");
        switch (record.text("type")) {
            case "thread.started" -> events.identify(record.text("thread_id"), "");
            case "turn.started" -> {
                inTurn = true;
                events.prompted("");
            }
            case "turn.failed", "error" -> events.interrupted(true);
            case "turn.completed" -> {
                inTurn = false;
                events.interrupted(false);
                events.turnEnded();
            }
            case "item.started" -> {
                if (item.text("type").equals("command_execution")) {
                    started.add(item.text("id"));
                    events.calling();
                    events.started(item.text("id"), new ShellCall(item.command(), ""), "");
                }
            }
            case "item.completed" -> readItem(item);
            default -> {}
        }
    }

    private void readItem(Fields item) {
        String status = item.text("status");
        if (!item.text("type").equals("error")) {
            events.interrupted(false);
        }
        if (item.text("type").equals("agent_message")) {
            events.said(item.text("text"));
        } else if (item.text("type").equals("command_execution")) {
            Integer exitCode = item.whole("exit_code");
            boolean ended = exitCode != null || status.equals("completed");
            boolean declined = status.equals("declined");
            Output output = declined ? Output.NONE : new Output(item.text("aggregated_output"), exitCode, ended);
            if (started.remove(item.text("id"))) {
                events.heard(item.text("id"), output, true);
            } else if (!declined) {
                events.ran(new ShellCall(item.command(), ""), output);
            }
        } else if (item.text("type").equals("file_change") && !status.equals("failed") && !status.equals("declined")) {
            events.calling();
            for (Fields change : item.get("changes").items()) {
                events.edited(new FileEdit(Event.Edit.Kind.named(change.text("kind")), change.text("path"), ""));
            }
        }
    }
}
