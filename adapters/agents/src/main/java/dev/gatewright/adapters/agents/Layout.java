package dev.gatewright.adapters.agents;

import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of file that hosts write. Some borrow another's envelope, so the first that owns a record takes it. */
enum Layout {
    QWEN_CHAT,
    QWEN_STREAM,
    CLAUDE_CODE,
    CODEX_ROLLOUT,
    CODEX_STREAM,
    GEMINI_CHAT,
    GEMINI_STREAM,
    COPILOT,
    OPENCODE_STREAM,
    OPENCODE_EXPORT,
    MINI_SWE_AGENT,
    HOOK_LOG;

    private static final Pattern MESSAGES = opening("\"(?:info|messages|trajectory_format|instance_id)\"");
    private static final Pattern OPENCODE_SESSION = Pattern.compile("\"(?:id|sessionID)\"\\s*+:\\s*+\"ses_");
    private static final Pattern WHOLE_CHAT = opening("\"sessionId\"\\s*+:\\s*+\"[^\"]*+\",\\s*+\"projectHash\"");

    /** Each format asks in turn about the same input, whose head is long to parse. */
    private static final Map<Input, Optional<Layout>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** Empty for a file that no host wrote. */
    static Optional<Layout> of(Input input) {
        String head = input.head();
        return KNOWN.computeIfAbsent(input, unused -> toldFrom(head));
    }

    private static Optional<Layout> toldFrom(String head) {
        if (MESSAGES.matcher(head).lookingAt() && OPENCODE_SESSION.matcher(head).find()) {
            return Optional.of(OPENCODE_EXPORT);
        }
        if (WHOLE_CHAT.matcher(head).lookingAt()) {
            return Optional.of(GEMINI_CHAT);
        }
        if (MESSAGES.matcher(head).lookingAt()
                && Stream.of("\"exit_status\"", "\"mini-swe-agent", "<returncode>")
                        .anyMatch(head::contains)) {
            return Optional.of(MINI_SWE_AGENT);
        }
        // The first line nearly always tells, and spares parsing the rest.
        return ownerIn(head.substring(0, head.indexOf('\n') + 1))
                .or(() -> ownerIn(head))
                // A prompt with an image can be longer than the head.
                .or(() -> Optional.of(CLAUDE_CODE).filter(unused -> head.startsWith("{\"parentUuid\":")));
    }

    private static Optional<Layout> ownerIn(String text) {
        List<Layout> layouts = List.of(values());
        return Documents.leadingRecords(text).stream()
                .map(Fields::new)
                .flatMap(record -> layouts.stream().filter(layout -> layout.owns(record)))
                .findFirst();
    }

    private static Pattern opening(String firstKey) {
        return Pattern.compile("\\s*+\\{\\s*+" + firstKey);
    }

    /** Whether the file is one object, whose entries are its records. */
    boolean isOneObject() {
        return this == OPENCODE_EXPORT || this == MINI_SWE_AGENT;
    }

    boolean owns(Fields record) {
        return switch (this) {
            case QWEN_CHAT -> QwenChat.owns(record);
            case QWEN_STREAM -> QwenStream.owns(record);
            case CLAUDE_CODE -> ClaudeCode.owns(record);
            case CODEX_ROLLOUT -> CodexRollout.owns(record);
            case CODEX_STREAM -> CodexStream.owns(record);
            case GEMINI_CHAT -> GeminiChat.owns(record);
            case GEMINI_STREAM -> GeminiStream.owns(record);
            case COPILOT -> Copilot.owns(record);
            case OPENCODE_STREAM -> OpenCode.ownsEvent(record);
            case OPENCODE_EXPORT -> OpenCode.ownsEntry(record);
            case MINI_SWE_AGENT -> MiniSweAgent.owns(record);
            case HOOK_LOG -> HookLog.owns(record);
        };
    }

    /** @param file where the records lie, or null if they are on no disk */
    RecordReader reader(Events events, @Nullable Path file) {
        return switch (this) {
            case QWEN_CHAT -> new QwenChat(events);
            case QWEN_STREAM -> new QwenStream(events);
            case CLAUDE_CODE -> new ClaudeCode(events, new Spills(file));
            case CODEX_ROLLOUT -> new CodexRollout(events);
            case CODEX_STREAM -> new CodexStream(events);
            case GEMINI_CHAT -> new GeminiChat(events, file == null ? "" : SavedSessions.geminiProjectOf(file));
            case GEMINI_STREAM -> new GeminiStream(events);
            case COPILOT -> new Copilot(events, new Spills(file));
            case OPENCODE_STREAM, OPENCODE_EXPORT -> new OpenCode(events);
            case MINI_SWE_AGENT -> new MiniSweAgent(events);
            case HOOK_LOG -> new HookLog(events);
        };
    }
}
