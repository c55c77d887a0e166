package dev.gatewright.adapters.workspace;

import java.io.UncheckedIOException;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a folder's files again and again while a command runs, since two snapshots cannot show an edit that was made
 * and undone between them. It takes about a twentieth of one processor.
 */
public final class FileWatch implements AutoCloseable {
    private static final long MIN_PAUSE_MILLIS = 10;
    private static final int PAUSE_FOR_EACH_LOOK = 20;
    private static final String GONE = "gone";

    /** A file that has been written: what it last held, and in how many looks it was not as at first. */
    private static final class Written {
        @Nullable
        FileTime at;

        String hash = "";
        String otherHash = "";
        int looks;
    }

    private final Snapshot before;
    private final Map<String, Written> written = new HashMap<>();
    private final Thread thread = new Thread(this::watch, "gatewright-files");
    private int looks;

    /** For the files of a snapshot that has just been taken. */
    public FileWatch(Snapshot before) {
        this.before = before;
    }

    public void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * A later snapshot, but with what a file held for most of the time, where it was then put back. A generator that
     * rewrites its files in passing changes nothing here.
     */
    public synchronized Snapshot asMostlySeen(Snapshot after) {
        List<SeenFile> files = new ArrayList<>();
        for (SeenFile file : after.files().values()) {
            Written seen = written.get(file.path());
            boolean undone = seen != null
                    && 2 * seen.looks > looks
                    && before.hashOf(file.path()).equals(Optional.of(file.hash()));
            files.add(seen != null && undone ? file.withHash(seen.otherHash) : file);
        }
        return after.with(files);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void watch() {
        try {
            // A look that was held up says nothing of what the next will cost.
            long quickest = Long.MAX_VALUE;
            for (long pause = MIN_PAUSE_MILLIS; ; pause = Math.max(MIN_PAUSE_MILLIS, quickest * PAUSE_FOR_EACH_LOOK)) {
                Thread.sleep(pause);
                long start = System.nanoTime();
                look();
                quickest = Math.min(quickest, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
        } catch (InterruptedException closed) {
            // The command has ended.
        }
    }

    private synchronized void look() {
        looks++;
        for (SeenFile file : before.files().values()) {
            FileTime at = file.counts() ? file.modifiedNow() : null;
            if (!file.counts()
                    || (file.entry().attributes().lastModifiedTime().equals(at) && !written.containsKey(file.path()))) {
                continue;
            }
            Written seen = written.computeIfAbsent(file.path(), first -> new Written());
            if (at == null || !at.equals(seen.at)) {
                seen.at = at;
                seen.hash = hashNow(file);
            }
            if (!seen.hash.equals(file.hash())) {
                seen.otherHash = seen.hash;
                seen.looks++;
            }
        }
    }

    private static String hashNow(SeenFile file) {
        try {
            SeenFile now = file.hashed();
            return now == null ? GONE : now.hash();
        } catch (UncheckedIOException unreadable) {
            return GONE;
        }
    }
}
