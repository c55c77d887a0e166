package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A program that runs a coding agent and calls hooks. */
public enum Host {
    CLAUDE_CODE,
    CODEX,
    GEMINI,
    COPILOT,
    QWEN;

    /** The host with this {@link #id()}, in any letter case. Any other name is an {@link InputException}. */
    public static Host named(String id) {
        List<String> ids = Stream.of(values()).map(Host::id).toList();
        int index = ids.indexOf(id.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new InputException("", "there is no host " + Spelling.quote(id), Spelling.suggest(id, ids));
        }
        return values()[index];
    }

    /** Such as {@code claude-code}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    HostDescription description() {
        return switch (this) {
            case CLAUDE_CODE -> new ClaudeCodeHost();
            case CODEX -> new CodexHost();
            case GEMINI -> new GeminiHost();
            case COPILOT -> new CopilotHost();
            case QWEN -> new QwenHost();
        };
    }

    String stopEvent() {
        return description().stopEvent();
    }

    boolean isLogged() {
        return description().isLogged();
    }
}
