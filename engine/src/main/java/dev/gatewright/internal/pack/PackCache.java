package dev.gatewright.internal.pack;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Digests;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.CodeSource;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/**
 * Compiled packs and gates on disk, by the digest of their files and the engine's build. The cache only saves time: an entry that
 * is damaged, or that another user could have written, is a miss, and a disk that cannot be written is no error.
 */
public final class PackCache {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");
    private static final String SUFFIX = ".pack";
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final Path folder;
    private final String builtInDigest;

    /** An entry may borrow classes from the built-in pack, so it serves only beside the same one. */
    public PackCache(Path cacheRoot, String builtInDigest) {
        this.folder = cacheRoot.resolve("packs");
        this.builtInDigest = builtInDigest;
    }

    /** {@code $GATEWRIGHT_CACHE}, or else {@code gatewright} in the user's cache folder. */
    public static Path defaultRoot() {
        return variable("GATEWRIGHT_CACHE")
                .orElseGet(() -> variable("XDG_CACHE_HOME")
                        .or(() -> variable("LOCALAPPDATA"))
                        .orElseGet(() -> variable("HOME")
                                .orElseGet(() -> Path.of(System.getProperty("user.home")))
                                .resolve(".cache"))
                        .resolve("gatewright"));
    }

    public Optional<CompiledPack> find(String digest) {
        return find(digest, CompiledPack::of)
                .filter(pack -> pack.manifest().digest().equals(digest));
    }

    /** What {@code reader} makes of the files that were stored under a key. */
    public <T> Optional<T> find(String key, Function<Map<String, byte[]>, T> reader) {
        try {
            Path file = fileOf(key);
            if (!Files.isRegularFile(file) || !isPrivate()) {
                return Optional.empty();
            }
            return Optional.of(reader.apply(Bundle.read(Files.readAllBytes(file))));
        } catch (IOException | InputException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    public void store(CompiledPack pack) {
        store(pack.manifest().digest(), pack.entries());
    }

    /** Written beside its place and then moved, so that a reader sees all of it or nothing. */
    public void store(String key, Map<String, byte[]> entries) {
        try {
            makePrivate();
            removeOldEntries();
            Path part = Files.createTempFile(folder, "pack", ".part");
            try {
                Files.write(part, Bundle.write(entries));
                Files.move(part, fileOf(key), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (IOException failure) {
            LoggerFactory.getLogger(PackCache.class).warn("cannot cache the compiled rules in {}", folder, failure);
        }
    }

    /** Every saved edit leaves an entry. One that is still in use is compiled again. */
    private void removeOldEntries() throws IOException {
        long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
        try (var entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                // It is 0 for an entry that another process has just moved.
                if (entry.toAbsolutePath().toFile().lastModified() < oldest) {
                    Files.deleteIfExists(entry);
                }
            }
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(Digests.hex(Digests.of(key + builtInDigest + engineBuild())) + SUFFIX);
    }

    /** The version alone would not tell two builds of a checkout apart. */
    private static String engineBuild() {
        CodeSource code = PackCache.class.getProtectionDomain().getCodeSource();
        File jar = new File(code == null ? "" : code.getLocation().getPath());
        return Version.ENGINE + "/" + jar.length() + "/" + jar.lastModified();
    }

    private void makePrivate() throws IOException {
        Files.createDirectories(folder);
        if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) == null || isPrivate()) {
            return;
        }
        Files.setPosixFilePermissions(folder, OWNER_ONLY);
        // Whatever lies there was put there while others could write.
        try (var entries = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
            for (Path entry : entries) {
                Files.deleteIfExists(entry);
            }
        }
    }

    private boolean isPrivate() throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix == null) {
            return true;
        }
        String user = System.getProperty("user.name");
        // A container's user can lack a name, and Java then calls it "?".
        boolean ours = user.equals("?") || posix.getOwner().getName().equals(user);
        return ours && OWNER_ONLY.containsAll(posix.readAttributes().permissions());
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
