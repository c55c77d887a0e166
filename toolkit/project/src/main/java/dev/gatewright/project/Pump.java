package dev.gatewright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/**
 * Passes one of a command's streams on as it comes. The log and the reader get whole lines, so that the other stream
 * never splits one.
 */
final class Pump {
    private static final int LONGEST_LINE_BYTES = 16 << 20;
    private static final long QUIET_MILLIS = 1_000;

    private final InputStream source;
    private final Log log;
    private final Consumer<String> reader;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Thread thread = new Thread(this::pump, "output");
    private OutputStream screen;
    private volatile boolean waiting;
    private boolean done;

    Pump(InputStream source, OutputStream screen, Log log, Consumer<String> reader) {
        this.source = source;
        this.screen = screen;
        this.log = log;
        this.reader = reader;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /**
     * Waits for the rest of the output, but not for a process that the command left behind with its pipe open.
     *
     * @return whether the output stopped in the middle of a line
     */
    boolean finish() throws InterruptedException {
        int quietChecks = 0;
        while (thread.isAlive() && quietChecks < 2) {
            thread.join(QUIET_MILLIS / 2);
            quietChecks = waiting ? quietChecks + 1 : 0;
        }
        synchronized (this) {
            boolean midLine = line.size() > 0;
            endLine();
            done = true;
            return midLine;
        }
    }

    private void pump() {
        byte[] buffer = new byte[16 * 1024];
        for (int count = read(buffer); count >= 0; count = read(buffer)) {
            show(buffer, count);
            keep(buffer, count);
        }
    }

    private int read(byte[] buffer) {
        waiting = true;
        try {
            return source.read(buffer);
        } catch (IOException closed) {
            return -1;
        } finally {
            waiting = false;
        }
    }

    private void show(byte[] buffer, int count) {
        try {
            screen.write(buffer, 0, count);
            screen.flush();
        } catch (IOException nobodyReads) {
            // As behind `| head`. The run is still worth recording.
            screen = OutputStream.nullOutputStream();
        }
    }

    private synchronized void keep(byte[] buffer, int count) {
        for (int index = 0; index < count && !done; index++) {
            line.write(buffer[index]);
            if (buffer[index] == '\n' || line.size() >= LONGEST_LINE_BYTES) {
                endLine();
            }
        }
        log.save();
    }

    private void endLine() {
        if (line.size() > 0) {
            String text = line.toString(UTF_8);
            boolean ended = text.endsWith("\n");
            if (!ended) {
                line.write('\n');
            }
            log.write(line.toByteArray());
            line.reset();
            reader.accept(ended ? text.substring(0, text.length() - 1) : text);
        }
    }
}
