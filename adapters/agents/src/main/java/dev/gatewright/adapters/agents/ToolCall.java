package dev.gatewright.adapters.agents;

/**
 * A call of a tool, kept until its result comes.
 *
 * @param startedAt in ISO 8601, or empty if the host does not tell
 */
record ToolCall(String tool, Fields input, String startedAt) {
    ShellCall shell(String folder) {
        return new ShellCall(input.command(), folder, startedAt);
    }
}
