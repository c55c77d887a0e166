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
    GEMINI;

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

    /** The event at the end of a turn. */
    String stopEvent() {
        return this == GEMINI ? "AfterAgent" : "Stop";
    }

    /** Whether its work is read from a log of its hooks' payloads, since the format of its transcript is unknown. */
    boolean isLogged() {
        return this != CLAUDE_CODE;
    }
}
