package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;

/** Deletes the logs, the lists of test ids and the noted files of ended work. It deletes no journal. */
record Pruning(Project project, Instant before) {
    /** Gives the bytes that it freed. */
    long prune() {
        Path journal = project.journal();
        String present =
                Files.exists(journal) && !isEmpty(journal) ? Input.of(journal).text() : "";
        Stream<Path> logs = old(project.logs()).filter(file -> !present.contains(stemOf(file)));
        Stream<Path> starts = old(journal.resolveSibling(journal.getFileName() + UnitOfWork.EARLIER))
                .filter(file -> file.toString().endsWith(Start.SUFFIX));
        if (!PendingRun.settle(journal, project.caller()).isEmpty()) {
            throw new InputException(journal.toString(), "a run is still under way", "prune when it has ended");
        }
        return Stream.concat(logs, starts).mapToLong(Folders::delete).sum();
    }

    /** A run's log and its list differ only in their suffix. */
    private static String stemOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.contains(".") ? name.indexOf('.') + 1 : name.length());
    }

    private static boolean isEmpty(Path file) {
        return file.toAbsolutePath().toFile().length() == 0;
    }

    private Stream<Path> old(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return Stream.empty();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files
                    .filter(file -> file.toAbsolutePath().toFile().lastModified() <= before.toEpochMilli())
                    .toList()
                    .stream();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }
}
