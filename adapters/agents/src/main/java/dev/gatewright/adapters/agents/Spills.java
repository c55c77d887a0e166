package dev.gatewright.adapters.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The files in which a host keeps a command's output when it is too long for the transcript. A transcript may come from
 * anyone, so only a file that is placed and named as the host would is opened, and none for a transcript on no disk.
 */
final class Spills {
    private static final String RESULTS = "tool-results";
    /** A runner's summary is at the end. */
    private static final int KEPT_BYTES = 1 << 20;

    private final @Nullable Path transcript;

    Spills(@Nullable Path transcript) {
        this.transcript = transcript;
    }

    /** Looks beside the transcript first, since a session's folder may have been moved. */
    Optional<String> ofClaudeCode(String named, String session) {
        String name = named.substring(Math.max(named.lastIndexOf('/'), named.lastIndexOf('\\')) + 1);
        if (transcript == null || !name.matches("\\w[\\w.-]*+") || !session.matches("[\\w-]++")) {
            return Optional.empty();
        }
        Path own = SavedSessions.claudeFolderOf(transcript).resolve(RESULTS).resolve(name);
        return read(own)
                .or(() -> pathOf(named)
                        .filter(file -> file.endsWith(Path.of(session, RESULTS, name)))
                        .flatMap(Spills::read));
    }

    /** The host deletes these when it exits. */
    Optional<String> ofCopilot(String named) {
        return pathOf(named)
                .filter(file -> String.valueOf(file.getFileName()).matches("\\d++-copilot-tool-output-[\\w-]++\\.txt"))
                .flatMap(Spills::read);
    }

    private Optional<Path> pathOf(String named) {
        try {
            return transcript == null ? Optional.empty() : Optional.of(Path.of(named));
        } catch (InvalidPathException ofAnotherSystem) {
            return Optional.empty();
        }
    }

    /** Empty if the file is gone, which leaves the end of the output unknown. */
    private static Optional<String> read(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            long skipped = Math.max(0, Files.size(file) - KEPT_BYTES);
            bytes.skipNBytes(skipped);
            String text = new String(bytes.readNBytes(KEPT_BYTES), UTF_8);
            return Optional.of(skipped == 0 ? text : Output.CUT_MARK + "\n" + text);
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
