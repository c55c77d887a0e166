package dev.gatewright.internal.drools;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * Drools and JavaParser change the case of names by the default locale, so in Turkish they write {@code ınt} for {@code
 * int}. They take no locale, which leaves only changing the JVM's own for the time.
 */
final class PlainLetterCase {
    private PlainLetterCase() {}

    /** Changes nothing unless the language has its own rules for the letter I, and never how numbers and dates read. */
    static synchronized <T> T during(Supplier<T> work) {
        Locale own = Locale.getDefault();
        if ("I".toLowerCase(own).equals("i")) {
            return work.get();
        }
        setOnlyLetterCase(Locale.ROOT);
        try {
            return work.get();
        } finally {
            setOnlyLetterCase(own);
        }
    }

    private static void setOnlyLetterCase(Locale locale) {
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
    }
}
