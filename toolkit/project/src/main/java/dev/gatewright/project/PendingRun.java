package dev.gatewright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunUnderWay;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a run from being lost when Gatewright is killed outright. Before the command starts, the failure to record in
 * that case is put in {@code <journal>.pending/} and locked. The system drops the lock when its holder dies, and whoever
 * next uses the journal then appends the failure.
 */
final class PendingRun implements AutoCloseable {
    private static final String SUFFIX = ".json";
    // Two bytes far past the content, so that the locks hinder no reading on Windows.
    private static final long OWNER_LOCK = Long.MAX_VALUE - 2;
    private static final long SETTLER_LOCK = Long.MAX_VALUE - 1;

    /** The names of this process's own files, each with its command. To open and close one of them again would drop its lock. */
    private static final Map<String, String> OWN = new ConcurrentHashMap<>();

    private final Path journal;
    private final Path file;
    private final FileChannel channel;
    private final Caller caller;

    private PendingRun(Path journal, Path file, FileChannel channel, Caller caller) {
        this.journal = journal;
        this.file = file;
        this.channel = channel;
        this.caller = caller;
    }

    /** Promises the journal facts: the {@code failures}, unless {@link #finish} gives others. */
    static PendingRun begin(Path journal, List<Fact> failures, Caller caller) {
        settle(journal, caller);
        try {
            Path folder = Files.createDirectories(folderOf(journal));
            String id = System.currentTimeMillis() + "-"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong());
            Path part = folder.resolve(id + ".part");
            FileChannel channel = FileChannel.open(part, CREATE_NEW, WRITE);
            try {
                channel.lock(OWNER_LOCK, 1, false);
                Channels.newOutputStream(channel)
                        .write(failures.stream()
                                .map(Fact::toJson)
                                .collect(Collectors.joining("\n"))
                                .getBytes(UTF_8));
                channel.force(true);
                OWN.put(id + SUFFIX, commandOf(failures));
                Path file = Files.move(part, folder.resolve(id + SUFFIX), StandardCopyOption.ATOMIC_MOVE);
                return new PendingRun(journal, file, channel, caller);
            } catch (IOException failed) {
                channel.close();
                OWN.remove(id + SUFFIX);
                Files.deleteIfExists(part);
                throw failed;
            }
        } catch (IOException failed) {
            throw InputException.unwritable(journal.toString(), failed);
        }
    }

    /** Appends to a journal, after the runs that were abandoned before. */
    static void append(Path journal, List<? extends Fact> facts, Caller caller) {
        settle(journal, caller);
        Journal.at(journal).append(facts).ifPresent(torn -> caller.warn(torn.toString()));
    }

    /**
     * Appends the failure of each run whose process has died. Call it before reading a journal.
     *
     * @return a fact for each run that is still under way
     */
    static synchronized List<Fact> settle(Path journal, Caller caller) {
        if (!Files.isDirectory(folderOf(journal))) {
            return List.of();
        }
        List<Fact> running = new ArrayList<>();
        try (Stream<Path> files = Files.list(folderOf(journal))) {
            for (Path file : files.filter(path -> path.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList()) {
                Optional.ofNullable(OWN.get(String.valueOf(file.getFileName())))
                        .or(() -> settle(journal, file, caller))
                        .ifPresent(command -> running.add(RunUnderWay.builder()
                                .command(command)
                                .source(file.toString())
                                .build()));
            }
        } catch (IOException failed) {
            throw InputException.unwritable(folderOf(journal).toString(), failed);
        }
        return running;
    }

    /** The command, if it is still under way. */
    private static Optional<String> settle(Path journal, Path file, Caller caller) {
        try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            // Settlers take turns, so that none reads the journal while another is about to append to it.
            channel.lock(SETTLER_LOCK, 1, false);
            boolean abandoned = channel.tryLock(OWNER_LOCK, 1, false) != null;
            if (!Files.exists(file)) {
                return Optional.empty();
            }
            List<Fact> failures =
                    new JournalAdapter().read(Input.of(file.toString(), Channels.newInputStream(channel)));
            if (!abandoned) {
                return Optional.of(commandOf(failures));
            }
            Journal.at(journal).append(failures).ifPresent(torn -> caller.warn(torn.toString()));
            Files.delete(file);
            caller.warn(journal + ": a run was killed before it could be recorded, so it counts as failed; rerun it");
            return Optional.empty();
        } catch (NoSuchFileException justFinished) {
            return Optional.empty();
        } catch (OverlappingFileLockException ownedByThisProcess) {
            return Optional.of(commandOf(List.of()));
        } catch (IOException failed) {
            throw InputException.unwritable(file.toString(), failed);
        }
    }

    private static String commandOf(List<Fact> runs) {
        return runs.stream()
                .map(run -> run.meta().get("command"))
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .findFirst()
                .orElse("a command");
    }

    /** Appends the run's real facts. If that fails, the failures stay pending. */
    void finish(List<Fact> facts) {
        Journal.at(journal).append(facts).ifPresent(torn -> caller.warn(torn.toString()));
        try {
            Files.deleteIfExists(file);
        } catch (IOException failed) {
            throw InputException.unwritable(file.toString(), failed);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            OWN.remove(String.valueOf(file.getFileName()));
        }
    }

    private static Path folderOf(Path journal) {
        return journal.resolveSibling(journal.getFileName() + ".pending");
    }
}
