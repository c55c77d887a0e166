package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.LineStarts;
import dev.gatewright.text.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the sessions out of {@code journal.jsonl}. */
final class Journal {
    private final Map<String, Launch> launches = new LinkedHashMap<>();

    private Journal() {}

    /** In order. A task id can be launched again, and then only its last launch has left any files. */
    static List<Launch> launches(Input file) {
        Journal journal = new Journal();
        boolean anyRow = false;
        try (BufferedReader text = file.lenientReader()) {
            LineStarts lines = new LineStarts(text);
            for (String line = lines.next(); line != null; line = lines.next()) {
                Optional<Node> row = row(file, (int) lines.number(), line);
                row.ifPresent(journal::follow);
                anyRow |= row.isPresent();
            }
        } catch (IOException failure) {
            throw InputException.unreadable(file.name(), failure);
        }
        if (!anyRow) {
            throw new InputException(file.name(), "it holds no row of a bmad-loop journal", "restore the file");
        }
        return List.copyOf(journal.launches.values());
    }

    /** A crash tears a line and the resumed run writes on, so bmad-loop itself passes over such lines. */
    private static Optional<Node> row(Input file, int number, String line) {
        try {
            return Optional.of(Documents.json(file.name(), number, line)).filter(row -> row.has("kind"));
        } catch (InputException torn) {
            return Optional.empty();
        }
    }

    private void follow(Node row) {
        switch (Records.word(row.get("kind"))) {
            case "session-start" -> {
                Launch launch = new Launch(row, null, false);
                launches.remove(launch.id());
                launches.put(launch.id(), launch);
            }
            case "session-end" ->
                launches.computeIfPresent(taskId(row), (id, was) -> new Launch(was.start(), row, was.rescued()));
            case "session-rescued-post-kill" ->
                launches.computeIfPresent(taskId(row), (id, was) -> new Launch(was.start(), was.end(), true));
            default -> {}
        }
    }

    private static String taskId(Node row) {
        return Records.name(row.get("task_id"));
    }
}
