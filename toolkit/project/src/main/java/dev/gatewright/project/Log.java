package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The retained output of one command, in a file that no other run can have. Any thread may write. */
final class Log implements AutoCloseable {
    private final Path file;
    private final OutputStream stream;
    private @Nullable IOException failure;

    private Log(Path file, OutputStream stream) {
        this.file = file;
        this.stream = stream;
    }

    static Log createIn(Path folder) {
        String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replaceAll("[-:]", "");
        try {
            Files.createDirectories(folder);
            for (int number = 1; ; number++) {
                Path file = folder.resolve(time + "-" + number + ".log");
                if (file.toAbsolutePath().toFile().createNewFile()) {
                    return new Log(file, new BufferedOutputStream(Files.newOutputStream(file)));
                }
            }
        } catch (IOException failure) {
            throw InputException.unwritable(folder.toString(), failure);
        }
    }

    Path file() {
        return file;
    }

    /** A failure is kept for {@link #requireWhole()}, so that the command can run to its end. */
    synchronized void write(byte[] bytes) {
        try {
            stream.write(bytes);
        } catch (IOException failed) {
            failure = failed;
        }
    }

    /** Saves what is buffered, for the case that this process is killed. */
    synchronized void save() {
        try {
            stream.flush();
        } catch (IOException failed) {
            failure = failed;
        }
    }

    /** Fails unless the file holds all that was written. */
    synchronized void requireWhole() {
        save();
        if (failure != null) {
            throw InputException.unwritable(file.toString(), failure);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
