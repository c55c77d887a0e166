package dev.gatewright.cli.resident;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;

/**
 * The cache's {@code resident} folder, which only its user can enter. The process holds the lock for as long as it lives,
 * and ends when its socket is deleted. So nothing rests on a process id, which another process may have by now.
 */
record ResidentFolder(Path path) {
    static final String SOCKET = "socket";
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);

    /** That of the cache that the launcher chose. */
    static ResidentFolder ofLauncher() {
        String cache = System.getProperty("gatewright.cache");
        if (cache == null) {
            throw new InputException(
                    "", "a resident process needs the launcher for POSIX shells", "run bin/gatewright");
        }
        if (cache.isEmpty()) {
            throw new InputException("", "there is no cache to keep a socket in", "set HOME or GATEWRIGHT_CACHE");
        }
        return new ResidentFolder(Path.of(cache, "resident").toAbsolutePath());
    }

    Path socket() {
        return path.resolve(SOCKET);
    }

    Path status() {
        return path.resolve("status");
    }

    Path log() {
        return path.resolve("log");
    }

    FileChannel openLock() throws IOException {
        return FileChannel.open(path.resolve("lock"), CREATE, WRITE);
    }

    /** Makes it private, and clears the socket of a process that was killed. */
    void prepare() throws IOException {
        Files.createDirectories(path);
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        try (FileChannel lock = openLock()) {
            if (lock.tryLock() != null) {
                Files.deleteIfExists(socket());
            }
        }
    }

    boolean isListening() {
        return Files.exists(socket()) && isLocked();
    }

    /** Lets the command under way finish. False if no process was there. */
    boolean stop() throws InterruptedException {
        boolean wasThere = isLocked();
        try {
            Files.deleteIfExists(socket());
        } catch (IOException failure) {
            throw InputException.unwritable(path.toString(), failure);
        }
        for (Instant limit = Instant.now().plus(LONGEST_STOP); isLocked(); Thread.sleep(20)) {
            if (Instant.now().isAfter(limit)) {
                throw new InputException(
                        "", "the resident process is still doing a command", "wait: it takes no more, and then ends");
            }
        }
        return wasThere;
    }

    private boolean isLocked() {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (FileChannel lock = openLock()) {
            return lock.tryLock() == null;
        } catch (IOException failure) {
            throw InputException.unwritable(path.toString(), failure);
        }
    }
}
