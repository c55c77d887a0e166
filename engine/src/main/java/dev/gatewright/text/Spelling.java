package dev.gatewright.text;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Names as people type them. */
public final class Spelling {
    private static final int MAX_CHOICES_LISTED = 24;
    private static final int LONGEST_QUOTE = 80;

    private Spelling() {}

    /** One form for {@code exit_code}, {@code exitCode} and {@code EXIT-CODE}. */
    public static String squash(String name) {
        return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
    }

    /** {@code exitCode} as {@code exit_code}. */
    public static String snake(String javaName) {
        return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    /** {@code exit_code} as {@code exitCode}. */
    public static String camel(String name) {
        StringBuilder camel = new StringBuilder(name);
        for (int gap = camel.indexOf("_"); gap >= 0 && gap + 1 < camel.length(); gap = camel.indexOf("_", gap + 1)) {
            camel.deleteCharAt(gap).setCharAt(gap, Character.toUpperCase(camel.charAt(gap)));
        }
        return camel.toString();
    }

    /** The fix for an unknown name: the nearest known one, or else the choices. */
    public static String suggest(String unknown, Collection<String> known) {
        return nearest(unknown, known)
                .map(name -> "did you mean `" + name + "`?")
                .orElseGet(() -> choices(known));
    }

    /** The known name that {@code unknown} is most likely a slip for. */
    public static Optional<String> nearest(String unknown, Collection<String> known) {
        String typed = squash(shorten(unknown));
        int tolerance = Math.max(1, Math.min(3, typed.length() / 3));
        return known.stream()
                .filter(name -> distance(typed, squash(name)) <= tolerance
                        || (typed.length() > 2 && squash(name).startsWith(typed)))
                .min(Comparator.<String>comparingInt(name -> distance(typed, squash(name)))
                        .thenComparingInt(name -> distance(shorten(unknown), name)));
    }

    /** A user's text in backticks, cut to a length that suits a message. */
    public static String quote(String text) {
        return "`" + shorten(text) + "`";
    }

    private static String shorten(String text) {
        if (text.codePointCount(0, text.length()) <= LONGEST_QUOTE) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }

    private static String choices(Collection<String> known) {
        if (known.isEmpty()) {
            return "remove it";
        }
        String end = known.size() > MAX_CHOICES_LISTED ? ", ..." : "";
        return known.stream().limit(MAX_CHOICES_LISTED).collect(joining(", ", "use one of: ", end));
    }

    /** Edits between two words, where swapping neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
