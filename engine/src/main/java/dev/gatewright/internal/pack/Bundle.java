package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.BufferedOutputStream;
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

/** Named files as one gzip stream, whose checksum covers every name and byte. */
public final class Bundle {
    private static final String CLASS = ".class";

    private Bundle() {}

    /** The files of a jar that holds these classes and one text. */
    public static Map<String, byte[]> entries(Map<String, byte[]> classes, String path, String text) {
        Map<String, byte[]> entries = new TreeMap<>();
        classes.forEach((name, bytes) -> entries.put(name.replace('.', '/') + CLASS, bytes));
        entries.put(path, text.getBytes(UTF_8));
        return entries;
    }

    /** By binary name. */
    public static Map<String, byte[]> classesIn(Map<String, byte[]> entries) {
        Map<String, byte[]> classes = new TreeMap<>();
        entries.forEach((path, bytes) -> {
            if (path.endsWith(CLASS)) {
                classes.put(path.substring(0, path.length() - CLASS.length()).replace('/', '.'), bytes);
            }
        });
        return classes;
    }

    public static Node jsonIn(Map<String, byte[]> entries, String path) {
        return Documents.json(path, 1, new String(entries.getOrDefault(path, new byte[0]), UTF_8));
    }

    public static byte[] write(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static Map<String, byte[]> read(byte[] bytes) throws IOException {
        byte[] checked;
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            checked = gzip.readAllBytes();
        }
        Map<String, byte[]> entries = new HashMap<>();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(checked));
        while (in.available() > 0) {
            entries.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return entries;
    }
}
