package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.SafePatterns;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How much of a runner's output is left after the commands that it is piped through. */
public enum View {
    WHOLE,
    /** Lines are missing, but it still ends as it did. */
    END,
    /** Lines are missing, but not those that report a failure. */
    FAILURES,
    /** Any line may be missing. */
    SOME;

    private static final Pattern LINE_COUNT = Pattern.compile("(?:-n|--lines=|-)?(\\d{1,9})");
    private static final Set<String> GREP_VALUED = Set.of("-A", "-B", "-C", "-m");
    private static final long DEFAULT_LINES = 10;

    /** The view through filters that left so many lines, for runners that report a failure with these lines. */
    public static View through(List<List<String>> filters, long lines, List<String> failingLines) {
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
                        case "grep", "egrep", "rg" ->
                            !failingLines.isEmpty() && failingLines.stream().allMatch(line -> keeps(filter, line))
                                    ? FAILURES
                                    : SOME;
                        default -> SOME;
                    });
        }
        return view;
    }

    public View and(View other) {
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

    private static boolean keeps(List<String> grep, String line) {
        if (line.isEmpty() || Stream.of("c", "q", "o", "l", "m").anyMatch(letter -> hasFlag(grep, letter))) {
            return false;
        }
        boolean basic = grep.get(0).equals("grep") && !hasFlag(grep, "E") && !hasFlag(grep, "P");
        boolean found = IntStream.range(1, grep.size())
                .filter(i -> !grep.get(i).matches("--?[a-zA-Z][\\w=-]*|--") && !GREP_VALUED.contains(grep.get(i - 1)))
                .mapToObj(grep::get)
                .map(pattern ->
                        basic ? pattern.replaceAll("(?<!\\\\)[|()+?{]", "[$0]").replace("\\|", "|") : pattern)
                .anyMatch(pattern ->
                        SafePatterns.finds(pattern, hasFlag(grep, "i") ? Pattern.CASE_INSENSITIVE : 0, line));
        return found != hasFlag(grep, "v");
    }

    private static boolean hasFlag(List<String> words, String letter) {
        return words.stream().anyMatch(word -> word.matches("-[a-zA-Z]++\\d*+") && word.contains(letter));
    }
}
