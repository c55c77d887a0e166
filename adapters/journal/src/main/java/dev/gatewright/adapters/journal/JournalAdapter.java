package dev.gatewright.adapters.journal;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.FactReader;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Gatewright's own facts: JSON Lines, a JSON array, or pretty-printed objects. A file is read under the same lock
 * as {@link Journal#read()} takes, so it is safe to read while others append.
 */
public final class JournalAdapter implements Adapter {
    private static final Pattern OPENING_TYPE = Pattern.compile("[\\s\\[]*+\\{\\s*+\"type\"\\s*+:\\s*+\"(\\w++)\"");

    private final FactReader reader;
    private final boolean skipsOthers;

    /** Knows the {@link FactType#builtIn() built-in} types. */
    public JournalAdapter() {
        this(FactType.builtIn());
    }

    /** Knows these types, and refuses a fact of any other. */
    public JournalAdapter(Collection<FactType> known) {
        this(known, false);
    }

    JournalAdapter(Collection<FactType> known, boolean skipsOthers) {
        this.reader = new FactReader(known);
        this.skipsOthers = skipsOthers;
    }

    @Override
    public String name() {
        return "journal";
    }

    @Override
    public boolean recognises(Input input) {
        // Even a look at the file must wait for this process's appends: see LockedFile.
        String head = fileOf(input)
                .map(file -> LockedFile.excludingOtherThreads(file, input::head))
                .orElseGet(input::head);
        List<Node> records = Documents.leadingRecords(head);
        if (records.isEmpty()) {
            // A run with thousands of test ids is longer than the head.
            Matcher opening = OPENING_TYPE.matcher(head);
            return opening.lookingAt() && reader.knows(opening.group(1));
        }
        Node first = records.get(0);
        // OpenCode's events open with a `step_start` too.
        return Format.isHeader(first)
                || (first.has("type")
                        && !first.has("sessionID")
                        && first.get("type").isText()
                        && reader.knows(first.get("type").text()));
    }

    @Override
    public List<Fact> read(Input input) {
        List<Fact> facts = readAllowingNone(input);
        if (facts.isEmpty()) {
            throw new InputException(input.name() + ":1", "it is empty of facts", "check what should write it");
        }
        return facts;
    }

    List<Fact> readAllowingNone(Input input) {
        Optional<Path> path = fileOf(input);
        if (path.isEmpty()) {
            return parse(input);
        }
        try (LockedFile file = LockedFile.forReading(path.get())) {
            Optional<TornLine> torn = Layout.of(file) == Layout.LINES ? TornLine.find(file) : Optional.empty();
            if (torn.isPresent()) {
                throw torn.get().refusal();
            }
            return parse(input);
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }

    private List<Fact> parse(Input input) {
        List<Fact> facts = new ArrayList<>();
        Documents.eachRecord(input.name(), input.reader(), record -> {
            Format.check(record);
            if (!Format.isHeader(record)
                    && (!skipsOthers || reader.knows(record.get("type").text()))) {
                facts.add(reader.read(record));
                Limits.FACTS.check(facts.size(), input.name());
                // Only in a long read, since a thread that was interrupted must still be able to record that it was.
                if (facts.size() % 4096 == 0
                        && input.path().isEmpty()
                        && Thread.currentThread().isInterrupted()) {
                    throw new InputException(input.name(), "reading it was interrupted", "ask again");
                }
            }
        });
        return facts;
    }

    private static Optional<Path> fileOf(Input input) {
        return input.path().filter(Files::isRegularFile);
    }
}
