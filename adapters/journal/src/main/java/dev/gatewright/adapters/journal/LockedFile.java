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
 * the file. So threads also lock each other out. The bytes go through {@link RandomAccessFile}, since an interrupt
 * would close a channel in the middle of a write.
 */
final class LockedFile implements Closeable {
    private static final List<Lock> THREAD_LOCKS =
            Stream.<Lock>generate(ReentrantLock::new).limit(64).toList();

    private final Path path;
    private final RandomAccessFile file;
    private final Lock threadLock;

    private LockedFile(Path path, RandomAccessFile file, Lock threadLock) {
        this.path = path;
        this.file = file;
        this.threadLock = threadLock;
    }

    static LockedFile forReading(Path path) throws IOException {
        return open(path, true);
    }

    /** Creates the file if it is missing. */
    static LockedFile forWriting(Path path) throws IOException {
        return open(path, false);
    }

    /** Runs an action while no other thread has the file locked. */
    static <T> T excludingOtherThreads(Path path, Supplier<T> action) {
        Lock threadLock;
        try {
            threadLock = threadLockFor(path);
        } catch (IOException failure) {
            throw InputException.unreadable(path.toString(), failure);
        }
        threadLock.lock();
        try {
            return action.get();
        } finally {
            threadLock.unlock();
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // It is held until close().
    private static LockedFile open(Path path, boolean shared) throws IOException {
        Lock threadLock = threadLockFor(path);
        threadLock.lock();
        try {
            return new LockedFile(
                    path,
                    lock(new RandomAccessFile(path.toAbsolutePath().toFile(), shared ? "r" : "rw"), shared),
                    threadLock);
        } catch (IOException | RuntimeException failure) {
            threadLock.unlock();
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

    private static Lock threadLockFor(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path real = Files.exists(absolute)
                ? absolute.toRealPath()
                : absolute.resolveSibling(".").toRealPath().resolve(absolute.getFileName());
        return THREAD_LOCKS.get(Math.floorMod(real.hashCode(), THREAD_LOCKS.size()));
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
            threadLock.unlock();
        }
    }
}
