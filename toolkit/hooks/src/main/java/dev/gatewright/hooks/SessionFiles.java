package dev.gatewright.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files that are kept for sessions, outside any project and for their owner's eyes only. */
final class SessionFiles {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final Path folder;

    /** In {@code $XDG_STATE_HOME}, or else {@code $HOME/.local/state}. */
    SessionFiles(Map<String, String> environment) {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        folder = (state.isEmpty() ? Path.of(home, ".local", "state") : Path.of(state))
                .resolve("gatewright")
                .resolve("sessions");
    }

    Path logOf(Payload payload) {
        return fileOf(payload, ".jsonl");
    }

    void log(Payload payload) {
        Path log = logOf(payload);
        try {
            Files.createDirectories(folder, only("rwx------"));
            var append = Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            try (FileChannel channel = FileChannel.open(log, append, only("rw-------"))) {
                ByteBuffer line = ByteBuffer.wrap(payload.toLine().getBytes(UTF_8));
                while (line.hasRemaining()) {
                    channel.write(line);
                }
            }
        } catch (IOException failure) {
            throw InputException.unwritable(log.toString(), failure);
        }
    }

    /** Empty at a session's first stop. */
    Optional<Memory> recall(Payload payload) {
        return read(memoryOf(payload), Memory.class);
    }

    void remember(Payload payload, Memory memory) {
        write(memoryOf(payload), memory);
    }

    Path ofProject(String key) {
        return folder.resolveSibling("projects").resolve(key + ".json");
    }

    <T> Optional<T> read(Path file, Class<T> type) {
        try {
            return Optional.of(file)
                    .filter(Files::exists)
                    .map(found ->
                            JsonText.read(found.toString(), Input.of(found).text(), type));
        } catch (InputException damaged) {
            Problem problem = damaged.problems().get(0);
            throw new InputException(new Problem(problem.place(), problem.problem(), "delete this file"), damaged);
        }
    }

    /** In one step. */
    void write(Path file, Object value) {
        Path parent = file.resolveSibling("");
        try {
            Files.createDirectories(parent, only("rwx------"));
            Path part = Files.writeString(Files.createTempFile(parent, "part.", ""), JsonText.line(value));
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw InputException.unwritable(file.toString(), failure);
        }
    }

    /** Deletes the files of sessions that have long been quiet. */
    void prune() {
        Instant oldest = Instant.now().minus(KEPT_FOR);
        try (var files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (Files.getLastModifiedTime(file).toInstant().isBefore(oldest)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException raced) {
            // Another session moved a file meanwhile. The next one to start prunes the rest.
        }
    }

    private Path memoryOf(Payload payload) {
        return fileOf(payload, ".stops.json");
    }

    private Path fileOf(Payload payload, String suffix) {
        return folder.resolve(payload.session().replaceAll("[^A-Za-z0-9_-]", "") + suffix);
    }

    private FileAttribute<?>[] only(String permissions) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
