package dev.gatewright.adapters.workspace;

import dev.gatewright.adapters.workspace.edits.Content;
import dev.gatewright.internal.text.Logging;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/** A repository's objects, through JGit, which is loaded only when one is asked for. */
final class GitObjects implements AutoCloseable {
    /** Reads from a repository. */
    interface Reader<T extends @Nullable Object> {
        T from(Repository repository) throws IOException;
    }

    static {
        Logging.startQuietly();
    }

    private final Path top;
    private @Nullable Repository repository;

    GitObjects(Path top) {
        this.top = top;
    }

    synchronized <T extends @Nullable Object> T read(Reader<T> reader) throws IOException {
        GitSettings.withhold();
        try {
            if (repository == null) {
                GitFolder git = GitFolder.of(top);
                repository = new FileRepositoryBuilder()
                        .setGitDir(git.own().toAbsolutePath().toFile())
                        .setGitCommonDir(git.common().toAbsolutePath().toFile())
                        .setWorkTree(top.toAbsolutePath().toFile())
                        .setMustExist(true)
                        .build();
            }
            return reader.from(repository);
        } finally {
            GitSettings.restore();
        }
    }

    /** As a {@link Content.Source} gives it. */
    byte @Nullable [] blob(String id) throws IOException {
        try {
            return read(objects -> {
                try (InputStream bytes = objects.open(ObjectId.fromString(id)).openStream()) {
                    return bytes.readNBytes(Content.MAX_BYTES + 1);
                }
            });
        } catch (MissingObjectException | RepositoryNotFoundException gone) {
            return null;
        }
    }

    @Override
    public synchronized void close() {
        if (repository != null) {
            repository.close();
            repository = null;
        }
    }
}
