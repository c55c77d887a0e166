package dev.gatewright.project;

import dev.gatewright.adapters.workspace.NotedFiles;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a unit of work began. It is kept in {@code <journal>.start/}.
 *
 * @param name empty if it was given none
 * @param commit empty unless the change is measured from this commit, and not from the noted files
 * @param uncommitted the files that differed from {@code HEAD} when a baseline began the unit
 */
record Start(NotedFiles files, String name, String commit, List<String> uncommitted) {
    static final String SUFFIX = ".start";
    private static final String ABOUT = "start.json";

    /** A start whose journal is gone is of work that someone has put behind them. */
    static Optional<Start> of(Path journal) {
        Path about = storeOf(journal).resolve(ABOUT);
        if (!exists(journal)) {
            return Optional.empty();
        }
        Node json = Documents.json(about.toString(), Input.of(about).reader());
        NotedFiles files = NotedFiles.in(storeOf(journal))
                .orElseThrow(() -> new InputException(
                        storeOf(journal).toString(),
                        "the note of the files is gone",
                        "begin afresh with `gatewright start`"));
        return Optional.of(new Start(
                files,
                json.get("name").optionalText().orElse(""),
                json.get("commit").optionalText().orElse(""),
                json.get("uncommitted").texts()));
    }

    static boolean exists(Path journal) {
        return Files.exists(journal) && Files.exists(storeOf(journal).resolve(ABOUT));
    }

    static Instant timeOf(Path journal) {
        Path about = storeOf(journal).resolve(ABOUT);
        try {
            return Files.getLastModifiedTime(about).toInstant().truncatedTo(ChronoUnit.SECONDS);
        } catch (IOException failure) {
            throw InputException.unreadable(about.toString(), failure);
        }
    }

    static Path storeOf(Path journal) {
        return journal.resolveSibling(journal.getFileName() + SUFFIX);
    }

    /** Written last, so that a start is whole or absent. */
    void save(Path journal) throws IOException {
        Path draft = storeOf(journal).resolve(ABOUT + ".draft");
        Files.writeString(
                draft,
                JsonText.line(new TreeMap<>(Map.of("name", name, "commit", commit, "uncommitted", uncommitted))));
        Files.move(draft, draft.resolveSibling(ABOUT), StandardCopyOption.ATOMIC_MOVE);
    }

    String inWords() {
        if (!commit.isEmpty()) {
            return "commit " + commit.substring(0, Math.min(7, commit.length()));
        }
        return name.isEmpty() ? "the start of this work" : "the start of " + name;
    }
}
