package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How ultrafuzz names the tasks that it gives to Smithers. */
public final class TaskIds {
    /** Starts the id of the task in which a node's agent works. */
    public static final String AGENT = "node:";

    private static final Pattern WRAPPER = Pattern.compile("^(?:prepare|verify):");
    private static final Pattern CHILD = Pattern.compile("(.+)__model_\\d++__attempt_\\d++");

    private TaskIds() {}

    /** The agent's task that a wrapper prepares or verifies. Any other id is given back. */
    public static String unwrapped(String task) {
        return WRAPPER.matcher(task).replaceFirst(AGENT);
    }

    /** The node that an entry is part of: a fan-out's parent, or else the entry itself. */
    public static String nodeOf(String entry) {
        Matcher child = CHILD.matcher(entry);
        return child.matches() ? child.group(1) : entry;
    }
}
