package dev.gatewright.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What {@code resident status} prints. It is kept in a file, so that it can be read while a command runs. */
final class Status {
    private final Path file;
    private final String start;
    private long taken;
    private long declined;
    private String lastReason = "";

    Status(Path file) {
        this.file = file;
        this.start = "running as process " + ProcessHandle.current().pid() + " since "
                + Instant.now().truncatedTo(ChronoUnit.SECONDS);
    }

    synchronized void took() {
        taken++;
        write();
    }

    synchronized void declined(String reason) {
        declined++;
        lastReason = ", the last because " + reason;
        write();
    }

    synchronized void write() {
        String text =
                start + "\ncommands answered: " + taken + "\nleft to a cold start: " + declined + lastReason + "\n";
        try {
            Path part = Files.write(file.resolveSibling("status.part"), text.getBytes(UTF_8));
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException full) {
            // The counts are not worth a command's failure.
        }
    }
}
