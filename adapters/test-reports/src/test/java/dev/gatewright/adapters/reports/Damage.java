package dev.gatewright.adapters.reports;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Texts that are nearly right, which reach further into a parser than random ones. */
public final class Damage {
    private static final List<String> PIECES = List.of(
            "",
            "\n",
            "\r",
            "\t",
            " ",
            "'",
            "\"",
            "`",
            "\\",
            "$(",
            "(",
            ")",
            "{",
            "}",
            "[",
            "]",
            "&&",
            "|",
            ";",
            "<<",
            ">",
            "#",
            "::",
            "..",
            "/",
            ",",
            "=",
            "-",
            "*",
            "0",
            "9".repeat(20),
            "\0",
            "\033[0m",
            "\u2028",
            "\ud800",
            "$1");

    private Damage() {}

    /** The texts, each with two stretches that were dropped, doubled or replaced. */
    public static Arbitrary<String> of(List<String> texts) {
        return Arbitraries.of(texts).flatMap(Damage::once).flatMap(Damage::once);
    }

    private static Arbitrary<String> once(String text) {
        return Combinators.combine(
                        Arbitraries.integers().between(0, text.length()).withDistribution(RandomDistribution.uniform()),
                        Arbitraries.of(0, 1, 3, 40),
                        Arbitraries.of(PIECES),
                        Arbitraries.of(0, 1, 2))
                .as((start, length, piece, times) -> {
                    int end = Math.min(text.length(), start + length);
                    return text.substring(0, start)
                            + piece
                            + text.substring(start, end).repeat(times)
                            + text.substring(end);
                });
    }
}
