package dev.gatewright.adapters.agents;

import java.util.List;

/** The events of {@code opencode run --format json} and the messages of {@code opencode export}, which share parts. */
final class OpenCode implements RecordReader {
    private final Events events;
    private boolean awaitsAnswer;

    OpenCode(Events events) {
        this.events = events;
    }

    static boolean ownsEvent(Fields record) {
        return record.has("sessionID")
                && (record.has("part") || record.text("type").equals("error"));
    }

    static boolean ownsEntry(Fields entry) {
        return entry.name().equals("messages") && entry.has("parts");
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsAnswer;
    }

    @Override
    public void read(Fields record) {
        if (record.name().equals("info")) {
            events.identify(record.text("id"), record.text("directory"));
        } else if (ownsEntry(record)) {
            readMessage(record.get("info"), record.get("parts"), record.place());
        } else {
            events.identify(record.text("sessionID"), "");
            readPart(record.get("part"));
            if (record.text("type").equals("error")) {
                events.interrupted(true);
            }
        }
    }

    private void readMessage(Fields info, Fields parts, String place) {
        events.nextRecord(place, info.get("time").time("created"));
        if (info.text("role").equals("user")) {
            awaitsAnswer = true;
            events.prompted(parts.text());
            return;
        }
        for (Fields part : parts.items()) {
            events.nextRecord(part.place(), part.get("state").get("time").time("end"));
            readPart(part);
        }
        if (info.has("error")) {
            events.interrupted(true);
        }
    }

    private void readPart(Fields part) {
        switch (part.text("type")) {
            case "step-start" -> awaitsAnswer = true;
            case "text" -> events.said(part.text("text"));
            case "tool" -> {
                events.calling();
                if (!part.get("state").text("status").matches("pending|running|error")
                        && events.isNew(part.text("id"))) {
                    readTool(part.text("tool"), part.get("state"));
                }
            }
            case "step-finish" -> {
                awaitsAnswer = part.text("reason").equals("tool-calls");
                events.interrupted(part.text("reason").equals("length"));
                if (part.text("reason").equals("stop")) {
                    events.turnEnded();
                }
            }
            default -> {}
        }
    }

    private void readTool(String tool, Fields state) {
        Fields input = state.get("input");
        Fields metadata = state.get("metadata");
        String path = input.text("filePath");
        switch (tool) {
            case "bash" -> {
                Integer exitCode = metadata.whole("exit");
                String text = state.text("output");
                events.ran(
                        new ShellCall(
                                input.command(),
                                input.text("workdir"),
                                state.get("time").time("start")),
                        exitCode == null ? Output.interrupted(text) : new Output(text, exitCode, true));
            }
            case "write" ->
                events.edited(
                        metadata.flag("exists")
                                ? FileEdit.changed(path, "", List.of())
                                : FileEdit.created(path, "", input.text("content")));
            case "edit", "multiedit" ->
                events.edited(FileEdit.changed(path, "", Patches.hunksOf(metadata.text("diff"))));
            case "apply_patch", "patch" ->
                Patches.editsOf(input.text("patchText"), "").forEach(events::edited);
            default -> {}
        }
    }
}
