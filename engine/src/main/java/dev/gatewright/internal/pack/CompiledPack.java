package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Documents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A pack's manifest and bytecode.
 *
 * @param classes by binary name; one with no bytes is borrowed from the built-in pack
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

    /** The inverse of {@link #toBytes()}. */
    static CompiledPack fromBytes(byte[] bytes) throws IOException {
        byte[] checked;
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            checked = gzip.readAllBytes();
        }
        Map<String, byte[]> entries = new HashMap<>();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(checked));
        while (in.available() > 0) {
            entries.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return of(entries);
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

    /** One gzip stream, whose checksum covers every name and byte. */
    public byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            for (Map.Entry<String, byte[]> entry : entries().entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Gives the classes a loader of their own, which is collected with the pack. */
    public Pack load(PackSource source) {
        return new Pack(manifest, new PackClassLoader(classes), () -> source);
    }
}
