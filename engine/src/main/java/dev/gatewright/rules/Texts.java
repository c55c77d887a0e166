package dev.gatewright.rules;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text, for rules. Nothing here depends on the machine's locale. */
public final class Texts {
    private static final int MAX_ITEMS_SHOWN = 5;
    private static final int MAX_CHARACTERS_SHOWN = 400;
    private static final int MAX_CHARACTERS_QUOTED = 300;
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w./:#@=+\\[\\]-]++");

    private Texts() {}

    /** In lower case. */
    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Whether it ends in one of the suffixes, in any letter case. */
    public static boolean endsInAny(String text, Collection<String> suffixes) {
        return suffixes.stream().anyMatch(suffix -> lower(text).endsWith(lower(suffix)));
    }

    /**
     * Whether a text holds one of the names whole: no path character (an ASCII letter or digit, or one of {@code / _ -
     * ~}) or full stop comes before it, and after it, past any full stops, no path character.
     */
    public static boolean namesAny(String text, Collection<String> names) {
        return names.stream().anyMatch(name -> names(text, name));
    }

    /** The first of the texts that is among the candidates. */
    public static @Nullable String firstAmong(List<String> texts, Collection<?> candidates) {
        return texts.stream().filter(candidates::contains).findFirst().orElse(null);
    }

    /** {@code 1 error} or {@code 2 errors}, for a noun whose plural ends in s. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** In backticks, so that what someone else wrote cannot pass for a part of the message. */
    public static String quoted(String text) {
        return "`" + cut(text, MAX_CHARACTERS_QUOTED).replace('`', '\'') + "`";
    }

    /** Names as {@link #show} lists them. One with a space or a like character in it is {@link #quoted}. */
    public static String names(Collection<String> names) {
        return show(names.stream()
                .map(name -> PLAIN_NAME.matcher(name).matches() ? name : quoted(name))
                .toList());
    }

    /** A value as a message shows it: {@code 3} for 3.0, a constant in lower case, long texts and lists cut short. */
    public static String show(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            String more = items.size() > MAX_ITEMS_SHOWN ? " and " + (items.size() - MAX_ITEMS_SHOWN) + " more" : "";
            return items.stream().limit(MAX_ITEMS_SHOWN).map(Texts::show).collect(joining(", ", "", more));
        }
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return cut(
                value instanceof Enum<?> constant ? lower(constant.name()) : String.valueOf(value),
                MAX_CHARACTERS_SHOWN);
    }

    private static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, length - (Character.isLowSurrogate(text.charAt(length)) ? 1 : 0)) + "...";
    }

    private static boolean names(String text, String name) {
        for (int start = text.indexOf(name); start >= 0 && !name.isEmpty(); start = text.indexOf(name, start + 1)) {
            if (start > 0 && (isPathCharacter(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
                continue;
            }
            int end = start + name.length();
            while (end < text.length() && text.charAt(end) == '.') {
                end++;
            }
            if (end == text.length() || !isPathCharacter(text.charAt(end))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPathCharacter(char c) {
        return c < 128 && (Character.isLetterOrDigit(c) || "/_-~".indexOf(c) >= 0);
    }
}
