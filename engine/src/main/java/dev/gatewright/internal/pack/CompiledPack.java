package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.text.Documents;
import dev.gatewright.internal.text.Json;
import java.util.Map;
import java.util.TreeMap;

/**
 * A pack's manifest and bytecode.
 *
 * @param classes by binary name
 */
public record CompiledPack(Manifest manifest, Map<String, byte[]> classes) {
    /** Every class of every pack is named so. */
    public static final String PACKAGE_PREFIX = "gates.";

    static final String MANIFEST = "META-INF/gatewright/manifest.json";
    private static final String CLASS = ".class";

    /** The inverse of {@link #entries()}. */
    static CompiledPack of(Map<String, byte[]> entries) {
        Map<String, byte[]> classes = new TreeMap<>();
        entries.forEach((path, bytes) -> {
            if (path.endsWith(CLASS)) {
                classes.put(path.substring(0, path.length() - CLASS.length()).replace('/', '.'), bytes);
            }
        });
        return new CompiledPack(readManifest(entries.getOrDefault(MANIFEST, new byte[0])), classes);
    }

    static Manifest readManifest(byte[] json) {
        return Manifest.read(Documents.json(MANIFEST, 1, new String(json, UTF_8)));
    }

    /** The pack as the files of a jar, by path. */
    public Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new TreeMap<>();
        classes.forEach((name, bytes) -> entries.put(name.replace('.', '/') + CLASS, bytes));
        entries.put(MANIFEST, Json.write(manifest.toJson()).getBytes(UTF_8));
        return entries;
    }

    /** Gives the classes a loader of their own, which is collected with the pack. */
    public Pack load(PackSource source) {
        return new Pack(manifest, new PackClassLoader(classes), () -> source);
    }
}
