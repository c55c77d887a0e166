package dev.gatewright.hooks;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One entry of a host's settings that calls Gatewright. */
sealed interface Hook {
    String event();

    Duration timeout();

    /** The host runs a line of shell. */
    record Command(String event, String line, Duration timeout) implements Hook {
        /** How {@code init} knows its own commands again. */
        static final String MARK = " # gatewright init";

        /** Time for an edited pack to compile, and then for the gates' own deadline. */
        private static final Duration TIMEOUT = Duration.ofMinutes(3);

        /** What {@code init} writes. The launcher is a word of shell. */
        static Command atStop(Host host, String launcher) {
            // A JVM can warn, or say why it died, on standard output: only the last line of a success is passed on.
            String ask =
                    "gw_reply=$(" + launcher + " hook " + host.id() + ") && printf '%s\\n' \"$gw_reply\" | tail -n 1";
            // A failed command would be a silent pass in Claude Code and an endless block in Gemini CLI.
            String orTell = " || echo '" + Replies.failure("it did not start; run gatewright doctor") + "'";
            return new Command(host.stopEvent(), ask + orTell + MARK, TIMEOUT);
        }
    }

    /**
     * The host posts the payload to a server.
     *
     * @param variables those that the headers may name
     */
    record Post(String event, String url, Map<String, String> headers, List<String> variables, Duration timeout)
            implements Hook {}
}
