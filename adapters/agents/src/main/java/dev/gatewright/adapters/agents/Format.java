package dev.gatewright.adapters.agents;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** The formats that a person can name: one for each host, whichever of its files is given. */
enum Format {
    CLAUDE_CODE(Layout.CLAUDE_CODE),
    CODEX(Layout.CODEX_STREAM, Layout.CODEX_ROLLOUT),
    GEMINI(Layout.GEMINI_STREAM, Layout.GEMINI_CHAT),
    COPILOT(Layout.COPILOT),
    QWEN(Layout.QWEN_STREAM, Layout.QWEN_CHAT),
    OPENCODE(Layout.OPENCODE_STREAM, Layout.OPENCODE_EXPORT),
    MINI_SWE_AGENT(Layout.MINI_SWE_AGENT),
    HOOK_LOG(Layout.HOOK_LOG);

    private final Layout usual;
    private final Layout other;

    Format(Layout only) {
        this(only, only);
    }

    Format(Layout usual, Layout other) {
        this.usual = usual;
        this.other = other;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean recognises(Input input) {
        return layoutOf(input).isPresent();
    }

    /** Adds a file to a history. If it is {@code live}, its last line may be unfinished, and so may its last turn. */
    void read(Input input, Events events, boolean live) {
        Layout layout = layoutOf(input).orElse(usual);
        events.nextFile(input.name());
        RecordReader reader = layout.reader(events, input.path().orElse(null));
        boolean[] owned = {live};
        Consumer<Node> action = node -> {
            Fields record = new Fields(node);
            owned[0] = owned[0] || layout.owns(record);
            events.nextRecord(node.place(), record.time("timestamp"));
            reader.read(record);
        };
        if (layout.isOneObject()) {
            Documents.eachEntry(input.name(), input.lenientReader(), action);
        } else if (live && !isIndented(input)) {
            Documents.eachRecord(input.name(), new WholeLines(input.name(), input.lenientReader()), action);
        } else {
            Documents.eachRecord(input.name(), input.lenientReader(), action);
        }
        if (!owned[0]) {
            throw new InputException(
                    input.name(),
                    "it holds no record of the format " + Spelling.quote(id()),
                    "check that this is the right file");
        }
        if (!live && reader.endsMidTurn()) {
            events.interrupted(true);
        }
    }

    private Optional<Layout> layoutOf(Input input) {
        return Layout.of(input).filter(layout -> layout == usual || layout == other);
    }

    /** Such a file is written whole each time, as older versions of Gemini CLI do. */
    private static boolean isIndented(Input input) {
        return input.head().lines().findFirst().orElse("").equals("{");
    }
}
