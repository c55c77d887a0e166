package dev.gatewright.internal.language;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Compares names that are whole sentences, where a change is one of words and not of letters. */
public final class Wording {
    private static final double LEAST_SHARE = 0.5;

    private Wording() {}

    /** The sentence that shares most of its words with {@code unknown}, if that is at least half. */
    public static Optional<String> nearest(String unknown, Collection<String> known) {
        return known.stream()
                .filter(sentence -> share(unknown, sentence) >= LEAST_SHARE)
                .max(Comparator.comparingDouble(sentence -> share(unknown, sentence)));
    }

    private static double share(String one, String other) {
        Set<String> common = wordsOf(one);
        common.retainAll(wordsOf(other));
        return 2.0 * common.size() / (wordsOf(one).size() + wordsOf(other).size());
    }

    private static Set<String> wordsOf(String sentence) {
        return new HashSet<>(List.of(sentence.toLowerCase(Locale.ROOT).split("\\s+")));
    }
}
