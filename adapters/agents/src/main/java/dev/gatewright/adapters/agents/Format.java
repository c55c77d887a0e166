package dev.gatewright.adapters.agents;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The formats, and how a file of each is told and walked. */
enum Format {
    CLAUDE_CODE,
    CODEX,
    GEMINI,
    MINI_SWE_AGENT,
    HOOK_LOG;

    private static final Pattern TRAJECTORY =
            Pattern.compile("\\s*+\\{\\s*+\"(?:info|messages|trajectory_format|instance_id)\"");

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean recognises(Input input) {
        String head = input.head();
        if (this == MINI_SWE_AGENT) {
            return TRAJECTORY.matcher(head).lookingAt()
                    && Stream.of("\"exit_status\"", "\"mini-swe-agent", "<returncode>")
                            .anyMatch(head::contains);
        }
        List<Node> records = Documents.leadingRecords(head);
        // A prompt with an image can be longer than the head.
        return records.isEmpty()
                ? this == CLAUDE_CODE && head.startsWith("{\"parentUuid\":")
                : records.stream().map(Fields::new).anyMatch(this::owns);
    }

    /** Adds a file to a history. If it is {@code live}, its last line may be unfinished. */
    void read(Input input, Events events, boolean live) {
        events.nextFile(input.name());
        Consumer<Fields> reader = switch (this) {
            case CLAUDE_CODE -> new ClaudeCode(events)::read;
            case CODEX -> new Codex(events)::read;
            case GEMINI -> new Gemini(events)::read;
            case MINI_SWE_AGENT -> new MiniSweAgent(events)::read;
            case HOOK_LOG -> new HookLog(events)::read;
        };
        boolean[] owned = {live};
        Consumer<Node> action = node -> {
            Fields record = new Fields(node);
            owned[0] = owned[0] || owns(record);
            events.nextRecord(node.place(), record.text("timestamp"));
            reader.accept(record);
        };
        if (this == MINI_SWE_AGENT) {
            Documents.eachEntry(input.name(), input.lenientReader(), action);
        } else if (live) {
            eachWholeLine(input, action);
        } else {
            Documents.eachRecord(input.name(), input.lenientReader(), action);
        }
        if (!owned[0]) {
            throw new InputException(
                    input.name(),
                    "it holds no record of the format " + Spelling.quote(id()),
                    "check that this is the right file");
        }
    }

    private boolean owns(Fields record) {
        return switch (this) {
            case CLAUDE_CODE -> ClaudeCode.owns(record);
            case CODEX -> Codex.owns(record);
            case GEMINI -> Gemini.owns(record);
            case MINI_SWE_AGENT -> MiniSweAgent.owns(record);
            case HOOK_LOG -> HookLog.owns(record);
        };
    }

    private static void eachWholeLine(Input input, Consumer<Node> action) {
        try (BufferedReader text = input.lenientReader()) {
            // Unlike readLine, this knows whether a line has its end.
            StringBuilder line = new StringBuilder();
            char[] buffer = new char[1 << 16];
            int number = 1;
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                int start = 0;
                for (int end = 0; end < length; end++) {
                    if (buffer[end] == '\n') {
                        String whole = line.append(buffer, start, end - start).toString();
                        if (!whole.isBlank()) {
                            action.accept(Documents.json(input.name(), number, whole));
                        }
                        number++;
                        line.setLength(0);
                        start = end + 1;
                    }
                }
                Limits.LINE_CHARACTERS.check(
                        line.append(buffer, start, length - start).length(), input.name() + ":" + number);
            }
            if (!Documents.leadingRecords(line.toString()).isEmpty()) {
                action.accept(Documents.json(input.name(), number, line.toString()));
            }
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }
}
