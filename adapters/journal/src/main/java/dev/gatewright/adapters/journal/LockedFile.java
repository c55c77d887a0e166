package dev.gatewright.adapters.journal;

import dev.gatewright.errors.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An open file that no other thread or process is appending to.
 *
 * <p>A system's file lock belongs to the whole process, and on POSIX it is lost when the process closes any handle on
 * the file. So threads also take turns. The bytes go through {@link RandomAccessFile}, since an interrupt would close a
 * channel in the middle of a write.
 */
final class LockedFile implements Closeable {
    private static final List<Lock> TURNS =
            Stream.<Lock>generate(ReentrantLock::new).limit(64).toList();

    private final Path path;
    private final RandomAccessFile file;
    private final Lock turn;

    private LockedFile(Path path, RandomAccessFile file, Lock turn) {
        this.path = path;
        this.file = file;
        this.turn = turn;
    }

    static LockedFile forReading(Path path) throws IOException {
        return open(path, true);
    }

    /** Creates the file if it is missing. */
    static LockedFile forWriting(Path path) throws IOException {
        return open(path, false);
    }

    /** Runs an action while no other thread has the file locked. */
    static <T> T inTurn(Path path, Supplier<T> action) {
        Lock turn;
        try {
            turn = turnFor(path);
        } catch (IOException failure) {
            throw InputException.unreadable(path.toString(), failure);
        }
        turn.lock();
        try {
            return action.get();
        } finally {
            turn.unlock();
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // The turn is held until close().
    private static LockedFile open(Path path, boolean shared) throws IOException {
        Lock turn = turnFor(path);
        turn.lock();
        try {
            return new LockedFile(path, lock(new RandomAccessFile(path.toFile(), shared ? "r" : "rw"), shared), turn);
        } catch (IOException | RuntimeException failure) {
            turn.unlock();
            throw failure;
        }
    }

    private static RandomAccessFile lock(RandomAccessFile file, boolean shared) throws IOException {
        // A thread that was interrupted must still be able to record that it was.
        boolean interrupted = Thread.interrupted();
        try {
            file.getChannel().lock(0, Long.MAX_VALUE, shared);
            return file;
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Lock turnFor(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path real = Files.exists(absolute)
                ? absolute.toRealPath()
                : absolute.resolveSibling(".").toRealPath().resolve(absolute.getFileName());
        return TURNS.get(Math.floorMod(real.hashCode(), TURNS.size()));
    }

    String name() {
        return path.toString();
    }

    long size() throws IOException {
        return file.length();
    }

    byte[] read(long from, long to) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(to - from)];
        file.seek(from);
        file.readFully(bytes);
        return bytes;
    }

    /** Makes the file end with these bytes, from this offset, on the disk. */
    void replaceFrom(long offset, byte[] bytes) throws IOException {
        file.seek(offset);
        file.write(bytes);
        file.setLength(offset + bytes.length);
        file.getFD().sync();
    }

    @Override
    public void close() throws IOException {
        try {
            file.close();
        } finally {
            turn.unlock();
        }
    }
}
