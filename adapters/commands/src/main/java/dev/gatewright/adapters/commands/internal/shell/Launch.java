package dev.gatewright.adapters.commands.internal.shell;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a command is started with, besides its words.
 *
 * @param container the container or service that it runs in, or empty
 * @param labels the options of a {@code gatewright run} that starts it, such as {@code --purpose}
 */
public record Launch(Map<String, String> environment, String container, Map<String, String> labels) {
    public static final Launch PLAIN = new Launch(Map.of(), "", Map.of());
    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*+)=(.*)", Pattern.DOTALL);
    /** Each assignment copies the ones before it, so a line of nothing else would take long. */
    private static final int MAX_VARIABLES = 1000;

    public static boolean isAssignment(String word) {
        return ASSIGNMENT.matcher(word).matches();
    }

    /** With a variable set, if the word is {@code NAME=value}. */
    Launch assigning(String word) {
        Matcher assignment = ASSIGNMENT.matcher(word);
        return assignment.matches() && environment.size() < MAX_VARIABLES
                ? new Launch(with(environment, assignment.group(1), assignment.group(2)), container, labels)
                : this;
    }

    Launch inside(String name) {
        return new Launch(environment, name, labels);
    }

    Launch labelled(String option, String value) {
        return new Launch(environment, container, with(labels, option, value));
    }

    private static Map<String, String> with(Map<String, String> entries, String key, String value) {
        Map<String, String> more = new TreeMap<>(entries);
        more.put(key, value);
        return more;
    }
}
