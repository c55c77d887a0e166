package dev.gatewright.project;

import java.util.List;

/** How a command line of the config is started. */
final class Shell {
    private Shell() {}

    static List<String> running(String line) {
        return System.getProperty("os.name").startsWith("Windows")
                ? List.of("cmd", "/c", line)
                : List.of("sh", "-c", line);
    }
}
