package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.javaewah.EWAHCompressedBitmap;
import dev.gatewright.errors.InputException;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a repository tracks, from its index (versions 2 to 4). JGit's reader is not used, since it refuses a split or a
 * sparse index, and one of SHA-256.
 */
final class GitIndex {
    private static final int SIGNATURE = 0x44495243; // DIRC
    private static final int SPLIT = 0x6C696E6B; // link
    private static final int SHA_1_BYTES = 20;
    private static final int SHA_256_BYTES = 32;
    private static final int HAS_MORE_FLAGS = 0x4000;
    private static final int SKIPS_WORKTREE = 0x4000;
    private static final int NAME_LENGTH = 0xFFF;

    /**
     * One entry: the id of its object, and the file as git last saw it.
     *
     * @param sparse whether git was told to leave it off the disk
     */
    record Staged(String blob, Instant changed, Instant modified, int size, boolean sparse) {}

    private record Named(String path, Staged staged) {}

    private final NavigableMap<String, Staged> entries = new TreeMap<>();
    private final Instant written;

    private GitIndex(List<Named> named, Instant written) {
        named.forEach(entry -> entries.put(entry.path(), entry.staged()));
        this.written = written;
    }

    /** Tracks nothing if there is no index. */
    static GitIndex of(GitFolder git) throws IOException {
        Path index = git.own().resolve("index");
        if (!Files.isRegularFile(index)) {
            return new GitIndex(List.of(), Instant.MIN);
        }
        Instant written = Files.getLastModifiedTime(index).toInstant();
        // The index does not say which hash it holds, but only with the right one do the names have their lengths.
        for (int hashBytes : new int[] {SHA_1_BYTES, SHA_256_BYTES}) {
            try {
                return new GitIndex(read(index, hashBytes), written);
            } catch (BufferUnderflowException
                    | IllegalArgumentException
                    | IndexOutOfBoundsException
                    | NegativeArraySizeException misread) {
                // The other hash may fit.
            }
        }
        throw new InputException(
                index.toString(), "git's index is damaged", "delete it, and run `git reset` to rebuild it");
    }

    boolean tracks(String path) {
        return entries.containsKey(path);
    }

    boolean tracksBeneath(String prefix) {
        String next = entries.ceilingKey(prefix);
        return next != null && next.startsWith(prefix);
    }

    @Nullable
    Staged staged(String path) {
        return entries.get(path);
    }

    /** Whether a sparse checkout leaves the path, or a folder above it, off the disk. */
    boolean isSparse(String path) {
        Map.Entry<String, Staged> entry = entries.floorEntry(path);
        return entry != null
                && entry.getValue().sparse()
                && (entry.getKey().equals(path) || (entry.getKey().endsWith("/") && path.startsWith(entry.getKey())));
    }

    /** The id of a file's blob, if its size and times show that it has not been written since git read it. */
    @Nullable
    String blobIfClean(String path, SeenFile file) throws IOException {
        Staged staged = entries.get(path);
        BasicFileAttributes attributes = file.entry().attributes();
        if (staged == null
                || staged.blob().length() != 2 * SHA_1_BYTES
                || staged.size() != (int) attributes.size()
                || !staged.modified().equals(attributes.lastModifiedTime().toInstant())
                || !staged.modified().isBefore(written)) {
            return null;
        }
        Instant changed = file.changedAt();
        return changed == null || changed.equals(staged.changed()) ? staged.blob() : null;
    }

    private static List<Named> read(Path file, int hashBytes) throws IOException {
        ByteBuffer index = ByteBuffer.wrap(Files.readAllBytes(file));
        if (index.getInt() != SIGNATURE) {
            throw new IllegalArgumentException("no index");
        }
        boolean sharesPrefixes = index.getInt() == 4;
        List<Named> entries = new ArrayList<>();
        byte[] name = {};
        for (int left = index.getInt(); left > 0; left--) {
            int start = index.position();
            Instant changed = readTime(index);
            Instant modified = readTime(index);
            int size = index.position(start + 36).getInt();
            String blob = readHash(index, hashBytes);
            int flags = index.getShort();
            boolean sparse = (flags & HAS_MORE_FLAGS) != 0 && (index.getShort() & SKIPS_WORKTREE) != 0;
            name = readName(index, name, sharesPrefixes ? name.length - readNumber(index) : 0);
            if (Math.min(name.length, NAME_LENGTH) != (flags & NAME_LENGTH)) {
                throw new IllegalArgumentException("another hash");
            }
            entries.add(new Named(new String(name, UTF_8), new Staged(blob, changed, modified, size, sparse)));
            if (!sharesPrefixes) {
                index.position(start + (index.position() - start + 7) / 8 * 8);
            }
        }
        while (index.remaining() >= 2 * Integer.BYTES + hashBytes) {
            int extension = index.getInt();
            int length = index.getInt();
            if (extension == SPLIT) {
                return withShared(entries, index.slice(index.position(), length), file, hashBytes);
            }
            index.position(index.position() + Math.max(length, 0));
        }
        return entries;
    }

    /** A split index holds only what differs from a shared one: first the entries that replace, then the new ones. */
    private static List<Named> withShared(List<Named> own, ByteBuffer link, Path file, int hashBytes)
            throws IOException {
        String id = readHash(link, hashBytes);
        if (id.matches("0+") || String.valueOf(file.getFileName()).startsWith("sharedindex.")) {
            return own;
        }
        List<Named> shared = read(file.resolveSibling("sharedindex." + id), hashBytes);
        EWAHCompressedBitmap deleted = new EWAHCompressedBitmap();
        EWAHCompressedBitmap replaced = new EWAHCompressedBitmap();
        if (link.hasRemaining()) {
            DataInputStream bitmaps = new DataInputStream(
                    new ByteArrayInputStream(link.array(), link.arrayOffset() + link.position(), link.remaining()));
            deleted.deserialize(bitmaps);
            replaced.deserialize(bitmaps);
        }
        int used = 0;
        for (int position : replaced) {
            shared.set(
                    position,
                    new Named(shared.get(position).path(), own.get(used++).staged()));
        }
        Set<Integer> gone = new HashSet<>(deleted.toList());
        return Stream.concat(
                        IntStream.range(0, shared.size())
                                .filter(at -> !gone.contains(at))
                                .mapToObj(shared::get),
                        own.stream().skip(used))
                .toList();
    }

    private static Instant readTime(ByteBuffer index) {
        return Instant.ofEpochSecond(Integer.toUnsignedLong(index.getInt()), index.getInt());
    }

    private static String readHash(ByteBuffer index, int hashBytes) {
        byte[] hash = new byte[hashBytes];
        index.get(hash);
        return HexFormat.of().formatHex(hash);
    }

    private static byte[] readName(ByteBuffer index, byte[] previous, int shared) {
        int length = 0;
        while (index.get(index.position() + length) != 0) {
            length++;
        }
        byte[] name = Arrays.copyOf(previous, shared + length);
        index.get(name, shared, length).get();
        return name;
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
