package dev.gatewright.internal.language;

import java.util.regex.Pattern;

/** Drools' reader of vocabularies refuses dashes, signs, emoji and a sentence's commas, so ASCII words stand in for them while it reads. */
final class Symbols {
    private static final Pattern SYMBOL =
            Pattern.compile("[^\\p{ASCII}\\p{L}]|,(?<!\\\\,)(?=[^=]*=)(?<=\\A[^=]{0,500})");
    private static final String MARK = "GwSymbol";
    private static final Pattern STAND_IN = Pattern.compile(MARK + "([0-9a-f]{2,5})x");

    private Symbols() {}

    static String hide(String text) {
        return SYMBOL.matcher(text)
                .replaceAll(symbol -> MARK + Integer.toHexString(symbol.group().codePointAt(0)) + "x");
    }

    static String restore(String text) {
        return STAND_IN.matcher(text).replaceAll(word -> Character.toString(Integer.parseInt(word.group(1), 16)));
    }
}
