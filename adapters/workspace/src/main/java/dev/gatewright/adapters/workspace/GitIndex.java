package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The paths that a repository tracks, from its index (versions 2 to 4). JGit's reader is not used, since it reads the
 * user's configuration and may write to it.
 */
final class GitIndex {
    private static final int SIGNATURE = 0x44495243; // DIRC
    private static final int STAT_BYTES = 40;
    private static final int SHA_1_BYTES = 20;
    private static final int SHA_256_BYTES = 32;
    private static final int HAS_MORE_FLAGS = 0x4000;
    private static final int NAME_LENGTH = 0xFFF;
    private static final String POINTER = "gitdir:";

    private final NavigableSet<String> paths;

    private GitIndex(NavigableSet<String> paths) {
        this.paths = paths;
    }

    static boolean isRepository(Path folder) {
        return Files.exists(folder.resolve(".git"));
    }

    /** Tracks nothing if the folder is not the top of a repository. */
    static GitIndex of(Path folder) throws IOException {
        Path index = gitFolder(folder).resolve("index");
        if (!Files.isRegularFile(index)) {
            return new GitIndex(new TreeSet<>());
        }
        byte[] bytes = Files.readAllBytes(index);
        // The index does not say which hash it holds, but only with the right one do the names have their lengths.
        return parse(bytes, SHA_1_BYTES)
                .or(() -> parse(bytes, SHA_256_BYTES))
                .orElseThrow(() -> new InputException(
                        index.toString(), "git's index is damaged", "delete it, and run `git reset` to rebuild it"));
    }

    boolean tracks(String path) {
        return paths.contains(path);
    }

    boolean tracksBeneath(String prefix) {
        String next = paths.ceiling(prefix);
        return next != null && next.startsWith(prefix);
    }

    /** In a linked worktree or a submodule, {@code .git} is a file that points to the real folder. */
    private static Path gitFolder(Path folder) throws IOException {
        Path git = folder.resolve(".git");
        String text = Files.isRegularFile(git) ? new String(Files.readAllBytes(git), UTF_8) : "";
        return text.startsWith(POINTER)
                ? Entry.resolve(folder, text.substring(POINTER.length()).trim())
                : git;
    }

    private static Optional<GitIndex> parse(byte[] bytes, int hashBytes) {
        ByteBuffer index = ByteBuffer.wrap(bytes);
        NavigableSet<String> paths = new TreeSet<>();
        try {
            if (index.getInt() != SIGNATURE) {
                return Optional.empty();
            }
            boolean sharesPrefixes = index.getInt() == 4;
            byte[] name = {};
            for (int left = index.getInt(); left > 0; left--) {
                int start = index.position();
                int flags = index.position(start + STAT_BYTES + hashBytes).getShort();
                if ((flags & HAS_MORE_FLAGS) != 0) {
                    index.getShort();
                }
                name = readName(index, name, sharesPrefixes ? name.length - readNumber(index) : 0);
                if (Math.min(name.length, NAME_LENGTH) != (flags & NAME_LENGTH)) {
                    return Optional.empty();
                }
                paths.add(new String(name, UTF_8));
                if (!sharesPrefixes) {
                    index.position(start + (index.position() - start + 7) / 8 * 8);
                }
            }
        } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException misread) {
            return Optional.empty();
        }
        return Optional.of(new GitIndex(paths));
    }

    private static byte[] readName(ByteBuffer index, byte[] previous, int shared) {
        ByteArrayOutputStream name = new ByteArrayOutputStream();
        name.write(previous, 0, shared);
        for (byte next = index.get(); next != 0; next = index.get()) {
            name.write(next);
        }
        return name.toByteArray();
    }

    /** Git's offset encoding: seven bits a byte, and one is added for each byte that follows. */
    private static int readNumber(ByteBuffer index) {
        int number = -1;
        byte next;
        do {
            next = index.get();
            number = ((number + 1) << 7) | (next & 0x7F);
        } while (next < 0);
        return number;
    }
}
