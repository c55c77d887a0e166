package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.Commands;
import java.util.List;

/**
 * A command line that an agent gave.
 *
 * @param line empty for background work that is no command, such as a subagent
 * @param startedAt in ISO 8601, or empty if only the time of its result is known
 */
record ShellCall(String line, String folder, String startedAt) {
    static final ShellCall NONE = new ShellCall("", "");

    ShellCall(String line, String folder) {
        this(line, folder, "");
    }

    /** Stands for a tool that reads a file. It may show any part of it, as sed would. */
    static ShellCall viewing(String file) {
        return new ShellCall(Commands.quote(List.of("sed", file)), "");
    }
}
