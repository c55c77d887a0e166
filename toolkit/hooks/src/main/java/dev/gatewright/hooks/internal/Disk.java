package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.workspace.GitBase;
import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.errors.InputException;
import dev.gatewright.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A checkout that is on this machine, as a turn leaves it. */
final class Disk implements AutoCloseable {
    private final Project project;
    private final Instant lastCommitBy;
    private final Supplier<Map<String, Instant>> written;
    private @Nullable GitBase base;
    private boolean baseSought;

    Disk(Checkout checkout, Turn turn) {
        project = checkout.project();
        written = checkout.written();
        List<Moment> moments = turn.moments();
        Instant began = moments.isEmpty() ? Instant.EPOCH : moments.get(0).at().time();
        boolean usedGit = moments.stream()
                .anyMatch(moment -> moment instanceof Moment.Command given
                        && given.command().program().equals("git"));
        // A commit's time is in whole seconds, so one of the turn's first second may be the agent's own.
        lastCommitBy = usedGit ? began.minusSeconds(1) : began.equals(Instant.EPOCH) ? Instant.MAX : began;
    }

    /** Whether it was searched for the files that commands wrote. */
    boolean isSearched() {
        return !written().isEmpty();
    }

    Map<String, Instant> written() {
        return written.get();
    }

    /** Whether a file is there, and is left out as a cache or by a {@code .gitignore}. */
    boolean leavesOut(String path) {
        return isSearched()
                && !written().containsKey(path)
                && fileAt(path).filter(Files::isRegularFile).isPresent();
    }

    Text text(String path) {
        Optional<Path> named = fileAt(path);
        if (named.isEmpty()) {
            return Text.UNKNOWN;
        }
        Path file = named.get();
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Files.notExists(file, LinkOption.NOFOLLOW_LINKS) ? Text.ABSENT : Text.UNKNOWN;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return Text.of(bytes.readNBytes(Content.MAX_BYTES + 1));
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
    }

    /** Whether a file is there, and neither its content nor its name has changed since this time. */
    boolean isUntouchedSince(String path, Instant time) {
        Optional<Path> file = fileAt(path).filter(Files::isRegularFile);
        try {
            return file.isPresent()
                    && file.get().getFileSystem().supportedFileAttributeViews().contains("unix")
                    && ((FileTime) Files.getAttribute(file.get(), "unix:ctime"))
                            .toInstant()
                            .isBefore(time);
        } catch (IOException failure) {
            throw InputException.unreadable(path, failure);
        }
    }

    /** A file in the last commit from before the turn. */
    Text committed(String path) {
        if (!baseSought) {
            baseSought = true;
            base = GitBase.asOf(project.root(), lastCommitBy).orElse(null);
        }
        return base == null ? Text.UNKNOWN : base.file(path).map(Text::of).orElse(Text.ABSENT);
    }

    /** Empty for a shell's pattern, and for a name that this locale cannot spell. */
    private Optional<Path> fileAt(String path) {
        try {
            return path.contains("*")
                    ? Optional.empty()
                    : Optional.of(project.root().resolve(path));
        } catch (InvalidPathException beyondTheLocale) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        if (base != null) {
            base.close();
        }
    }
}
