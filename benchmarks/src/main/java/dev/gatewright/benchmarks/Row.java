package dev.gatewright.benchmarks;

import java.util.Locale;

/** One line of the results. Speed is always a ratio of two figures from this run. */
final class Row {
    private Row() {}

    static void printHeader() {
        System.out.println("\n| measure | Gatewright | beside | ratio |\n|---|---|---|---|");
    }

    static void print(String measure, double ours, String rival, double theirs, String unit) {
        String ratio = ours < theirs ? format("1 : %.1f", theirs / ours) : format("%.1f : 1", ours / theirs);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,.0f %s | %s: %,.0f %s | %s |%n",
                measure,
                ours,
                unit,
                rival,
                theirs,
                unit,
                ratio);
    }

    private static String format(String pattern, double value) {
        return String.format(Locale.ROOT, pattern, value);
    }
}
