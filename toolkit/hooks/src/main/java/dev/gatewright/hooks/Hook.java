package dev.gatewright.hooks;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One command in a host's settings.
 *
 * @param matcher the tools that it is called for, or empty for all
 */
record Hook(String event, String matcher, String command, Duration timeout) {
    /** How {@code init} knows its own commands again. */
    static final String MARK = " # gatewright init";

    /** Time for an edited pack to compile, and then for the gates' own deadline. */
    private static final Duration STOP_TIMEOUT = Duration.ofMinutes(3);

    private static final Duration LOG_TIMEOUT = Duration.ofSeconds(30);

    /** All that a host needs. The launcher is a word of shell. */
    static List<Hook> allFor(Host host, String launcher) {
        // A JVM can warn, or say why it died, on standard output: only the last line of a success is passed on.
        String ask = "gw_reply=$(" + launcher + " hook " + host.id() + ") && printf '%s\\n' \"$gw_reply\" | tail -n 1";
        Hook stop = new Hook(host.stopEvent(), "", orTell(ask, "it did not start"), STOP_TIMEOUT);
        if (!host.isLogged()) {
            return List.of(stop);
        }
        String log = orTell(SessionFiles.SHELL_LOG, "it cannot log this session");
        String tools = host == Host.CODEX ? "Bash|apply_patch" : "run_shell_command|write_file|replace";
        return List.of(
                new Hook(promptEvent(host), "", log, LOG_TIMEOUT),
                new Hook(toolEvent(host), tools, log, LOG_TIMEOUT),
                stop);
    }

    static String promptEvent(Host host) {
        return host == Host.GEMINI ? "BeforeAgent" : "UserPromptSubmit";
    }

    static String toolEvent(Host host) {
        return host == Host.GEMINI ? "AfterTool" : "PostToolUse";
    }

    /** What a {@code timeout} of 1 means. */
    static Duration timeUnit(Host host) {
        return host == Host.GEMINI ? Duration.ofMillis(1) : Duration.ofSeconds(1);
    }

    /** As an item of an event's list. */
    Map<String, Object> toGroup(Host host) {
        Map<String, Object> handler = new LinkedHashMap<>();
        handler.put("type", "command");
        handler.put("command", command);
        handler.put("timeout", timeout.dividedBy(timeUnit(host)));
        Map<String, Object> group = new LinkedHashMap<>();
        if (!matcher.isEmpty()) {
            group.put("matcher", matcher);
        }
        group.put("hooks", List.of(handler));
        return group;
    }

    /** A failed command would be a silent pass in Claude Code and an endless block in Gemini CLI, so it never fails. */
    private static String orTell(String command, String problem) {
        return command + " || echo '" + Replies.failure(problem + "; run gatewright doctor") + "'" + MARK;
    }
}
