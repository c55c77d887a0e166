package dev.gatewright.internal.language;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Characters that word processors and web pages put into code, and that nobody can see in an error. */
public final class Lookalikes {
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*");
    private static final Pattern LOOKALIKE = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}\u2018\u2019\u201C\u201D&&[^ \\t]]");

    private Lookalikes() {}

    /** What to do about the first one in a line's code, if it has any. */
    public static Optional<String> fixFor(String line) {
        Matcher found = LOOKALIKE.matcher(TEXT_OR_COMMENT.matcher(line).replaceAll(""));
        if (!found.find()) {
            return Optional.empty();
        }
        int character = found.group().codePointAt(0);
        String code = String.format(Locale.ROOT, "U+%04X", character);
        return Optional.of(
                switch (Character.getType(character)) {
                    case Character.SPACE_SEPARATOR ->
                        "replace its no-break or special space (" + code + ") with a plain one";
                    case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION ->
                        "replace its curly quotes with straight ones";
                    default -> "remove its invisible character (" + code + ")";
                });
    }
}
