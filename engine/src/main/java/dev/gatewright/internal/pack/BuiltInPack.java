package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The pack that {@code gatewright-rules} puts on the class path, where a class-data archive can hold its classes. */
public final class BuiltInPack {
    /** The resource that holds the pack's files. */
    public static final String SOURCE = "META-INF/gatewright/source.json";

    private static final ClassLoader LOADER = BuiltInPack.class.getClassLoader();
    private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

    private static Optional<Pack> found = Optional.empty();

    private BuiltInPack() {}

    public static Pack load() {
        return find().orElseThrow(BuiltInPack::missing);
    }

    /** Empty if the engine is used without {@code gatewright-rules}. */
    public static synchronized Optional<Pack> find() {
        if (found.isEmpty()) {
            found = resource(CompiledPack.MANIFEST)
                    .map(json -> new Pack(CompiledPack.readManifest(json), LOADER, BuiltInPack::source));
        }
        return found;
    }

    /** Kept once read, since every edit compares them again. The caller must not change the bytes. */
    public static Optional<byte[]> classFile(String binaryName) {
        return Optional.ofNullable(CLASS_FILES.computeIfAbsent(
                binaryName, name -> resource(name.replace('.', '/') + ".class").orElse(null)));
    }

    public static PackSource source() {
        return sourceIn(SOURCE);
    }

    /** The resource that holds the manifest of a side pack: one that ships beside the gates, for another question. */
    public static String sideManifest(String name) {
        return "META-INF/gatewright/" + name + "-manifest.json";
    }

    /** The resource that holds a side pack's files. */
    public static String sideSource(String name) {
        return "META-INF/gatewright/" + name + ".json";
    }

    public static Pack loadSide(String name) {
        byte[] manifest = resource(sideManifest(name)).orElseThrow(BuiltInPack::missing);
        return new Pack(CompiledPack.readManifest(manifest), LOADER, () -> sourceIn(sideSource(name)));
    }

    private static PackSource sourceIn(String resource) {
        byte[] json = resource(resource).orElseThrow(BuiltInPack::missing);
        return PackSource.fromJson(Documents.json(resource, 1, new String(json, UTF_8)), PackFile.BUILT_IN);
    }

    public static Optional<byte[]> resource(String name) {
        try (InputStream stream = LOADER.getResourceAsStream(name)) {
            return stream == null ? Optional.empty() : Optional.of(stream.readAllBytes());
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }

    private static RulesException missing() {
        return new RulesException(
                "", "the built-in gates are not on the class path", "depend on dev.gatewright:gatewright-rules");
    }
}
