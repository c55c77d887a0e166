package dev.gatewright.adapters.commands.internal.runners;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Refuses a pattern that is malformed or slow. Work is counted in steps, so the answer is the same on any machine. */
public final class SafePatterns {
    /** No runner's own line is longer, and the limit bounds the work of every pattern. */
    public static final int MAX_LINE_LENGTH = 2000;
    /** Enough to try each pair of places in the longest line a few times, and no more. */
    private static final int MAX_STEPS = 4 * MAX_LINE_LENGTH * MAX_LINE_LENGTH;

    private static final int PROBE_LENGTH = 1000;
    private static final List<String> PROBES = List.of("a", "1", " ", "a ", "a.", "a/", "1 ");
    /** A repeated group that is little but a repetition itself, as in {@code (\w+ ?)*}. */
    private static final Pattern NESTED_REPETITION = Pattern.compile(
            "\\((?:\\?:|\\?<\\w++>)?(?:\\\\.|\\[[^]]*+]|[^()\\\\])[+*](?:(?:\\\\.|[^()\\\\])[?*])*\\)[+*](?!\\+)");

    private static final class OverBudget extends RuntimeException {}

    private SafePatterns() {}

    static Pattern compile(Node text) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(text.text(), Pattern.DOTALL);
        } catch (PatternSyntaxException malformed) {
            throw text.error(
                    Spelling.quote(text.text()) + " is no regular expression: " + malformed.getDescription(),
                    "write it in Java's syntax, in single quotes, with \\ before a literal ( [ or .");
        }
        if (NESTED_REPETITION.matcher(text.text()).find()) {
            throw slow(text);
        }
        String literal = Literals.longestRequired(text.text());
        for (String start : new TreeSet<>(List.of("", literal))) {
            for (String piece : PROBES) {
                String probe = start + piece.repeat(PROBE_LENGTH / piece.length()) + "\0";
                guarded(text, pattern.matcher(budgeted(probe))::matches);
            }
        }
        return pattern;
    }

    /** Runs a match, and blames the pattern's line if it takes too many steps. */
    static <T> T guarded(Node text, Supplier<T> match) {
        try {
            return match.get();
        } catch (OverBudget | StackOverflowError tooMuch) {
            throw slow(text);
        }
    }

    /** Whether a pattern from a command line is found in a line. One that is malformed or slow finds nothing. */
    public static boolean finds(String regex, int flags, String line) {
        try {
            return Pattern.compile(regex, flags).matcher(budgeted(line)).find();
        } catch (PatternSyntaxException | OverBudget | StackOverflowError unusable) {
            return false;
        }
    }

    static CharSequence budgeted(String line) {
        return new CharSequence() {
            private int steps;

            @Override
            public char charAt(int index) {
                if (++steps > MAX_STEPS) {
                    throw new OverBudget();
                }
                return line.charAt(index);
            }

            @Override
            public int length() {
                return line.length();
            }

            @Override
            public CharSequence subSequence(int start, int end) {
                return line.substring(start, end);
            }

            @Override
            public String toString() {
                return line;
            }
        };
    }

    private static InputException slow(Node text) {
        return text.error(
                Spelling.quote(text.text()) + " is too slow on long lines",
                "let no two repetitions match the same text: write \\S+ or [^:]+ for .*, and do not repeat a repetition");
    }
}
