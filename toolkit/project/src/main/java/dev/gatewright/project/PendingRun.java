package dev.gatewright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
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

    /** The names of this process's own files. To open and close one of them again would drop its lock. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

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

    /** Promises the journal a fact: {@code failure}, unless {@link #finish} gives another. */
    static PendingRun begin(Path journal, Fact failure, Caller caller) {
        settle(journal, caller);
        try {
            Path folder = Files.createDirectories(folderOf(journal));
            String id = System.currentTimeMillis() + "-"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong());
            Path part = folder.resolve(id + ".part");
            FileChannel channel = FileChannel.open(part, CREATE_NEW, WRITE);
            try {
                channel.lock(OWNER_LOCK, 1, false);
                Channels.newOutputStream(channel).write(failure.toJson().getBytes(UTF_8));
                channel.force(true);
                OWN.add(id + SUFFIX);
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
     * @return how many runs are still under way
     */
    static synchronized int settle(Path journal, Caller caller) {
        if (!Files.isDirectory(folderOf(journal))) {
            return 0;
        }
        int running = 0;
        try (Stream<Path> files = Files.list(folderOf(journal))) {
            for (Path file : files.filter(path -> path.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList()) {
                running += OWN.contains(String.valueOf(file.getFileName())) || !settle(journal, file, caller) ? 1 : 0;
            }
        } catch (IOException failed) {
            throw InputException.unwritable(folderOf(journal).toString(), failed);
        }
        return running;
    }

    private static boolean settle(Path journal, Path file, Caller caller) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            // Settlers take turns, so that none reads the journal while another is about to append to it.
            channel.lock(SETTLER_LOCK, 1, false);
            if (channel.tryLock(OWNER_LOCK, 1, false) == null) {
                return false;
            }
            if (Files.exists(file)) {
                List<Fact> failure =
                        new JournalAdapter().read(Input.of(file.toString(), Channels.newInputStream(channel)));
                Journal.at(journal).append(failure).ifPresent(torn -> caller.warn(torn.toString()));
                Files.delete(file);
                caller.warn(
                        journal + ": a run was killed before it could be recorded, so it counts as failed; rerun it");
            }
            return true;
        } catch (NoSuchFileException justFinished) {
            return true;
        } catch (OverlappingFileLockException ownedByThisProcess) {
            return false;
        }
    }

    /** Appends the run's real fact. If that fails, the failure stays pending. */
    void finish(Fact fact) {
        Journal.at(journal).append(fact).ifPresent(torn -> caller.warn(torn.toString()));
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
