package dev.gatewright.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, written as {@code sha256:<hex>}. */
public final class Digests {
    private static final String PREFIX = "sha256:";

    private Digests() {}

    /** A digest to feed in parts, and then to {@link #finish}. */
    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java runtime has SHA-256", impossible);
        }
    }

    /** The digest of all that it was fed. */
    public static String finish(MessageDigest digest) {
        return PREFIX + HexFormat.of().formatHex(digest.digest());
    }

    /** Of the text's UTF-8 bytes. */
    public static String of(String text) {
        MessageDigest digest = start();
        digest.update(text.getBytes(UTF_8));
        return finish(digest);
    }

    /** The digest without its prefix, which suits a file name. */
    public static String hex(String digest) {
        return digest.substring(PREFIX.length());
    }
}
