package dev.gatewright.hooks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a settings file spells a hook that runs a command. */
enum HookSyntax {
    /** An event lists groups, and each group its hooks. */
    GROUPED("command", "timeout"),
    /** An event lists its hooks, and the file names its version. */
    FLAT("bash", "timeoutSec");

    final String commandKey;
    final String timeoutKey;

    HookSyntax(String commandKey, String timeoutKey) {
        this.commandKey = commandKey;
        this.timeoutKey = timeoutKey;
    }

    /** As an item of an event's list. */
    Map<String, Object> item(String command, long timeout) {
        Map<String, Object> hook = new LinkedHashMap<>();
        hook.put("type", "command");
        hook.put(commandKey, command);
        hook.put(timeoutKey, timeout);
        return this == GROUPED ? Map.of("hooks", List.of(hook)) : hook;
    }

    /** What a file must hold beside its hooks. */
    Map<String, Integer> heading() {
        return this == GROUPED ? Map.of() : Map.of("version", 1);
    }
}
