package dev.gatewright.adapters.reports.internal.runs;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How much of a runner's output is left after the commands that it is piped through. */
enum View {
    WHOLE,
    /** Lines are missing, but a list of results still ends as it did. */
    END,
    /** Lines are missing, but not those that say "fail". */
    FAILURES,
    /** Any line may be missing. */
    SOME;

    private static final Pattern LINE_COUNT = Pattern.compile("(?:-n|--lines=|-)?(\\d{1,9})");
    private static final long DEFAULT_LINES = 10;

    /** The view through filters that left so many lines. */
    static View through(List<List<String>> filters, long lines) {
        View view = WHOLE;
        for (int i = 0; i < filters.size() && view != SOME; i++) {
            List<String> filter = filters.get(i);
            // Fewer lines than the limit mean that none was dropped, unless a later filter dropped more.
            boolean roomy = i == filters.size() - 1 && lines < limit(filter);
            view = view.and(
                    switch (filter.isEmpty() ? "" : filter.get(0)) {
                        case "cat", "tee" -> WHOLE;
                        case "tail" -> roomy ? WHOLE : END;
                        case "head" -> roomy ? WHOLE : SOME;
                        case "grep", "egrep", "rg" -> keepsFailures(filter) ? FAILURES : SOME;
                        default -> SOME;
                    });
        }
        return view;
    }

    View and(View other) {
        return compareTo(other) > 0 ? this : other;
    }

    private static long limit(List<String> filter) {
        if (filter.stream().anyMatch(word -> word.startsWith("-c") || word.startsWith("+"))) {
            return 0;
        }
        return filter.stream()
                .map(LINE_COUNT::matcher)
                .filter(Matcher::matches)
                .mapToLong(count -> Long.parseLong(count.group(1)))
                .findFirst()
                .orElse(DEFAULT_LINES);
    }

    private static boolean keepsFailures(List<String> grep) {
        String all = String.join(" ", grep);
        boolean named = (hasFlag(grep, "i") ? all.toUpperCase(Locale.ROOT) : all).contains("FAIL");
        return named != hasFlag(grep, "v");
    }

    private static boolean hasFlag(List<String> words, String letter) {
        return words.stream().anyMatch(word -> word.matches("-[a-zA-Z]++") && word.contains(letter));
    }
}
