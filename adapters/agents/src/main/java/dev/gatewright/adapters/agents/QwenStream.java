package dev.gatewright.adapters.agents;

/** Qwen Code's stream-json, which is Claude Code's with other tools. Only its first record tells them apart. */
final class QwenStream implements RecordReader {
    private final Events events;
    private final QwenTools tools;
    private boolean awaitsResult;

    QwenStream(Events events) {
        this.events = events;
        this.tools = new QwenTools(events);
    }

    static boolean owns(Fields record) {
        return record.has("qwen_code_version");
    }

    @Override
    public boolean endsMidTurn() {
        return awaitsResult;
    }

    @Override
    public void read(Fields record) {
        events.identify(record.text("session_id"), record.text("cwd"));
        awaitsResult |= owns(record);
        if (record.text("type").equals("result")) {
            awaitsResult = false;
            events.interrupted(ClaudeCode.isCutShort(record));
        }
        boolean speaks = record.text("type").equals("assistant") && !record.has("parent_tool_use_id");
        for (Fields block : record.get("message").get("content").items()) {
            switch (block.text("type")) {
                case "text" -> {
                    if (speaks) {
                        events.said(block.text("text"));
                    }
                }
                case "tool_use" -> {
                    if (speaks) {
                        events.calling();
                    }
                    tools.called(block.text("id"), new ToolCall(block.text("name"), block.get("input"), ""));
                }
                case "tool_result" ->
                    tools.answered(
                            block.text("tool_use_id"), block.text("content"), block.flag("is_error"), Fields.NONE, "");
                default -> {}
            }
        }
    }
}
