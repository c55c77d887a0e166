package dev.gatewright.text;

import java.util.Locale;

/** Keeps text from facts and files from moving the cursor, forging a line or reordering one. */
public final class SafeText {
    private SafeText() {}

    /** One line, with each control character written as its escape. */
    public static String line(String text) {
        return escape(text, "");
    }

    /** As {@link #line}, but line feeds and tabs stay. */
    public static String block(String text) {
        return escape(text.replace("\r\n", "\n"), "\n\t");
    }

    /** JSON with the same values, in which the controls beyond ASCII are escaped too. */
    public static String json(String json) {
        return escape(json, "\n");
    }

    private static String escape(String text, String kept) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (isControl(character) && kept.indexOf(character) < 0) {
                safe.append(text, copied, index)
                        .append(
                                switch (character) {
                                    case '\n' -> "\\n";
                                    case '\r' -> "\\r";
                                    case '\t' -> "\\t";
                                    default -> String.format(Locale.ROOT, "\\u%04x", (int) character);
                                });
                copied = index + 1;
            }
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    private static boolean isControl(char character) {
        boolean separatesOrReorders =
                (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
        return Character.isISOControl(character) || separatesOrReorders;
    }
}
