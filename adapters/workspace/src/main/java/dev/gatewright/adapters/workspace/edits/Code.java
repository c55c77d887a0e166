package dev.gatewright.adapters.workspace.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A text whose comments and strings are known. Positions are the same in each of its views. */
final class Code {
    private static final int MAX_QUOTED = 120;

    private record Lexeme(Sign sign, Mark.Search search) {}

    private final Language language;
    private final String text;
    private final String uncommented;
    private final BitSet literal = new BitSet();
    private final BitSet quoted = new BitSet();
    private final int[] lineStarts;

    Code(String text, Language language) {
        this.text = text;
        this.language = language;
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
        uncommented = scan();
    }

    Language language() {
        return language;
    }

    int length() {
        return text.length();
    }

    /** The character as the compiler sees it: a blank in a comment, and a quote anywhere in a string or a directive. */
    char at(int position) {
        return literal.get(position) ? '"' : uncommented.charAt(position);
    }

    boolean startsWith(String prefix, int position) {
        return !literal.get(position) && uncommented.startsWith(prefix, position);
    }

    /** The matches that begin outside comments and strings, in order. */
    List<Mark.Hit> find(Sign sign) {
        return find(language.marks(sign), uncommented, true);
    }

    /** The matches that begin outside strings. */
    List<Mark.Hit> findInComments(Sign sign) {
        return find(language.marks(sign), text, true);
    }

    /** The matches outside comments, since settings keep their commands in strings. */
    List<Mark.Hit> findInStrings(List<Mark> marks) {
        return find(marks, uncommented, false);
    }

    /** From 1. */
    int lineOf(int position) {
        int found = Arrays.binarySearch(lineStarts, position);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int lineStart(int position) {
        return lineStarts[lineOf(position) - 1];
    }

    int lineEnd(int position) {
        int line = lineOf(position);
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    }

    /** Without comments. */
    String between(int start, int end) {
        return uncommented.substring(start, end);
    }

    String rawBetween(int start, int end) {
        return text.substring(start, end);
    }

    /** The line around a position, as it can stand in a message. */
    String quoteLine(int position) {
        return quote(text.substring(
                Math.max(lineStart(position), position - MAX_QUOTED + 30),
                Math.min(lineEnd(position), position + 2 * MAX_QUOTED)));
    }

    /** As {@link #quote}, but a long text starts near where it differs from the other, which a cut would hide. */
    static String quoteBeside(String text, String other) {
        String line = oneLine(text);
        int differs = Arrays.mismatch(
                line.codePoints().toArray(), oneLine(other).codePoints().toArray());
        return differs < MAX_QUOTED - 30
                ? quote(line)
                : quote("..." + line.substring(line.offsetByCodePoints(0, differs - 40)));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    static String quote(String text) {
        String line = oneLine(text);
        return line.codePointCount(0, line.length()) <= MAX_QUOTED
                ? line
                : line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED - 3)) + "...";
    }

    boolean meansTheSameAs(Code other) {
        String meaning = Meaning.of(this);
        // Different bytes that are not UTF-8 are read alike.
        return meaning.indexOf('\uFFFD') < 0 && meaning.equals(Meaning.of(other));
    }

    private List<Mark.Hit> find(List<Mark> marks, String view, boolean outsideStrings) {
        List<Mark.Hit> hits = new ArrayList<>();
        for (Mark mark : marks) {
            Mark.Search search = mark.in(view);
            for (Mark.Hit hit = search.from(0); hit != null; ) {
                boolean inString = outsideStrings && quoted.get(hit.start());
                if (!inString) {
                    hits.add(hit);
                }
                hit = search.from(inString ? quoted.nextClearBit(hit.start()) : hit.end());
            }
        }
        hits.sort(Comparator.comparingInt(Mark.Hit::start));
        return hits;
    }

    /** Takes whichever comment or string begins first, again and again. */
    private String scan() {
        List<Lexeme> lexemes = Stream.of(Sign.DIRECTIVES, Sign.COMMENTS, Sign.STRINGS)
                .flatMap(sign -> language.marks(sign).stream().map(mark -> new Lexeme(sign, mark.in(text))))
                .toList();
        char[] code = text.toCharArray();
        for (int position = 0; ; ) {
            Mark.Hit first = null;
            Sign sign = null;
            for (Lexeme lexeme : lexemes) {
                Mark.Hit hit = lexeme.search().from(position);
                if (hit != null && (first == null || hit.start() < first.start())) {
                    first = hit;
                    sign = lexeme.sign();
                }
            }
            if (first == null) {
                return new String(code);
            }
            if (sign == Sign.COMMENTS || (sign == Sign.STRINGS && isDocString(first, code))) {
                for (int at = first.start(); at < first.end(); at++) {
                    code[at] = code[at] == '\n' ? '\n' : ' ';
                }
                if (sign == Sign.STRINGS) {
                    quoted.set(first.start(), first.end());
                }
            } else {
                literal.set(first.start(), first.end());
                quoted.set(first.start(), first.end(), sign == Sign.STRINGS);
            }
            position = first.end();
        }
    }

    /** A string that opens a file or a block, unless it holds an example that may be run. */
    private boolean isDocString(Mark.Hit string, char[] code) {
        int start = string.start();
        if (!language.hasDocStrings() || !(text.startsWith("\"\"\"", start) || text.startsWith("'''", start))) {
            return false;
        }
        int before = start - 1;
        while (before >= 0 && Character.isWhitespace(code[before])) {
            before--;
        }
        boolean opens = before < 0
                || (code[before] == ':' && before < lineStart(start) && !literal.get(Math.max(0, before - 1)));
        return opens && !text.substring(start, string.end()).contains(">>>");
    }
}
