package dev.gatewright.project;

import dev.gatewright.adapters.workspace.GitBase;
import dev.gatewright.adapters.workspace.NotedFiles;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.adapters.workspace.edits.Languages;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Begins a project's units of work, and puts ended ones aside in {@code <journal>.earlier/}. */
record UnitOfWork(Project project) {
    static final String EARLIER = ".earlier";
    private static final Object IN_THIS_PROCESS = new Object();

    private interface Step<T> {
        T take() throws IOException;
    }

    /** Gives where the old journal now is, if it held anything. */
    Optional<Path> start(String name) {
        Path journal = project.journalToAppendTo();
        // Before anything is moved, since either can fail.
        Snapshot now = project.workspace().snapshot();
        Languages languages = project.languages();
        return alone(() -> {
            if (!PendingRun.settle(journal, project.caller()).isEmpty()) {
                throw new InputException(journal.toString(), "a run is still under way", "start when it has ended");
            }
            Optional<Path> earlier = putAside(journal);
            begin(journal, new Start(NotedFiles.note(now, Start.storeOf(journal), languages), name, "", List.of()));
            return earlier;
        });
    }

    /**
     * The start, which is now if there is none. Nobody then said that the files are as the work found them, so where the
     * config says what a change owes, that is measured from the last commit.
     */
    Start startIfNone(Snapshot now, boolean forBaseline) {
        Path journal = project.journalToAppendTo();
        return Start.of(journal)
                .orElseGet(() -> alone(() -> {
                    Optional<Start> meanwhile = Start.of(journal);
                    if (meanwhile.isPresent()) {
                        return meanwhile.get();
                    }
                    boolean fromCommit = project.config().policy().namesFiles();
                    Optional<String> head = fromCommit || forBaseline ? head() : Optional.empty();
                    List<String> uncommitted = head.filter(commit -> forBaseline)
                            .map(commit -> uncommitted(commit, now))
                            .orElse(List.of());
                    Folders.delete(Start.storeOf(journal));
                    NotedFiles files = NotedFiles.note(now, Start.storeOf(journal), project.languages());
                    return begin(journal, new Start(files, "", fromCommit ? head.orElse("") : "", uncommitted));
                }));
    }

    Optional<String> name() {
        Path journal = project.journal();
        return Start.of(journal).map(start -> start.name().isEmpty() ? "begun " + Start.timeOf(journal) : start.name());
    }

    /** The last commit, if there is one that can be read. */
    Optional<String> head() {
        if (WorkingFolder.checkoutOf(project.root()).isEmpty()) {
            return Optional.empty();
        }
        try (GitBase head = GitBase.of(project.root(), "HEAD")) {
            return Optional.of(head.commit());
        } catch (InputException none) {
            return Optional.empty();
        }
    }

    private List<String> uncommitted(String commit, Snapshot now) {
        try (GitBase head = GitBase.of(project.root(), commit)) {
            return head.editsUntil(now).stream()
                    .filter(edit -> !edit.ignored())
                    .map(Edit::path)
                    .toList();
        }
    }

    private static Start begin(Path journal, Start start) throws IOException {
        Files.write(journal, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        start.save(journal);
        return start;
    }

    private Optional<Path> putAside(Path journal) throws IOException {
        if (Files.notExists(journal) || Files.size(journal) == 0) {
            Folders.delete(Start.storeOf(journal));
            return Optional.empty();
        }
        Path folder = Files.createDirectories(journal.resolveSibling(journal.getFileName() + EARLIER));
        String stem = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replaceAll("[-:]", "") + nameOf(journal);
        Path aside = folder.resolve(stem + ".jsonl");
        for (int number = 2; Files.exists(aside); number++) {
            aside = folder.resolve(stem + "-" + number + ".jsonl");
        }
        Files.move(journal, aside);
        if (Files.exists(Start.storeOf(journal))) {
            Files.move(Start.storeOf(journal), Start.storeOf(aside));
        }
        return Optional.of(aside);
    }

    /** A damaged start must not hinder the one that replaces it. */
    private static String nameOf(Path journal) {
        try {
            String name = Start.of(journal).map(Start::name).orElse("").replaceAll("[^\\w.-]+", "-");
            return name.isEmpty() ? "" : "-" + name.substring(0, Math.min(name.length(), 60));
        } catch (InputException damaged) {
            return "";
        }
    }

    /** Several first runs may begin at once, and must share one start. */
    private <T> T alone(Step<T> step) {
        Path lock = project.journal().resolveSibling(project.journal().getFileName() + Start.SUFFIX + "-lock");
        synchronized (IN_THIS_PROCESS) {
            try {
                Files.createDirectories(
                        Objects.requireNonNull(lock.toAbsolutePath().getParent()));
                try (FileChannel channel =
                        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    channel.lock();
                    return step.take();
                }
            } catch (IOException failure) {
                throw InputException.unwritable(project.journal().toString(), failure);
            }
        }
    }
}
