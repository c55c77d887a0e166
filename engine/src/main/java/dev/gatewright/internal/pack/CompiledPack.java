package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Documents;
import java.util.Map;

/**
 * A pack's manifest and bytecode.
 *
 * @param classes by binary name; one with no bytes is borrowed from the built-in pack
 */
public record CompiledPack(Manifest manifest, Map<String, byte[]> classes) {
    /** Every class of every pack is named so. */
    public static final String PACKAGE_PREFIX = "gates.";

    /** Where a pack's files hold its manifest. */
    public static final String MANIFEST = "META-INF/gatewright/manifest.json";

    /** The inverse of {@link #entries()}. */
    static CompiledPack of(Map<String, byte[]> entries) {
        return new CompiledPack(Manifest.read(Bundle.jsonIn(entries, MANIFEST)), Bundle.classesIn(entries));
    }

    static Manifest readManifest(byte[] json) {
        return Manifest.read(Documents.json(MANIFEST, 1, new String(json, UTF_8)));
    }

    /** The pack as the files of a jar, by path. */
    public Map<String, byte[]> entries() {
        return entries(MANIFEST);
    }

    /** The same, with the manifest at another path. */
    public Map<String, byte[]> entries(String manifestPath) {
        return Bundle.entries(classes, manifestPath, Json.write(manifest.toJson()));
    }

    /** Gives the classes a loader of their own, which is collected with the pack. */
    public Pack load(PackSource source) {
        return new Pack(manifest, new PackClassLoader(classes), () -> source);
    }
}
