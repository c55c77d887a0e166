package dev.gatewright.cli.terminal;

import dev.gatewright.text.SafeText;
import java.io.PrintWriter;
import java.time.Duration;

/** A bar that is redrawn in place, and erased when it is closed. Any thread may advance it. */
public final class Progress implements AutoCloseable {
    private static final int WIDTH = 24;
    private static final long NANOS_BETWEEN_DRAWS = Duration.ofMillis(100).toNanos();
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter screen;
    private final String label;
    private final long total;
    private long done;
    private long drawnAt;

    Progress(PrintWriter screen, String label, long total) {
        this.screen = screen;
        this.label = SafeText.line(label);
        this.total = total;
        draw();
    }

    /** One more step is done. */
    public synchronized void advance() {
        done++;
        if (done == total || System.nanoTime() - drawnAt >= NANOS_BETWEEN_DRAWS) {
            draw();
        }
    }

    /** Prints a line of results above the bar. */
    public synchronized void print(PrintWriter results, String line) {
        erase();
        results.print(line + "\n");
        results.flush();
        draw();
    }

    /** Makes room for a line of other output. A later step draws the bar again. */
    public synchronized void erase() {
        screen.print(ERASE_LINE);
        screen.flush();
    }

    @Override
    public void close() {
        erase();
    }

    private void draw() {
        int filled = (int) (WIDTH * Math.min(done, total) / Math.max(total, 1));
        screen.print(
                ERASE_LINE + label + " " + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + done + "/" + total);
        screen.flush();
        drawnAt = System.nanoTime();
    }
}
