package dev.gatewright.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** DRL with its comments and the insides of its quotes blanked, so that every bracket and operator in it is one. */
public record Code(String text) {
    private static final Pattern QUOTE_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|//.*|/\\*(?s:.*?)\\*/");

    public static Code of(String drl) {
        return new Code(QUOTE_OR_COMMENT
                .matcher(drl)
                .replaceAll(found -> (found.group().startsWith("/") ? " " : "\"").repeat(found.end() - found.start())));
    }

    /** Without the blanks around it, or a semicolon that the parser counts with it. */
    public Span trim(Span span) {
        int start = span.start();
        int end = span.end();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && (Character.isWhitespace(text.charAt(end - 1)) || text.charAt(end - 1) == ';')) {
            end--;
        }
        return new Span(start, end);
    }

    /** With the brackets that hold nothing else. */
    public Span withBrackets(Span span) {
        int before = before(span);
        int after = trim(new Span(span.end(), text.length())).start();
        boolean bracketed = text.startsWith("(", before) && text.startsWith(")", after);
        return bracketed ? withBrackets(new Span(before, after + 1)) : span;
    }

    /** Where the last character before it is, blanks aside. */
    public int before(Span span) {
        int at = span.start() - 1;
        while (at > 0 && Character.isWhitespace(text.charAt(at))) {
            at--;
        }
        return at;
    }

    /** Where the bracket at {@code open} is closed; the end of the text if it never is. */
    public int closing(int open) {
        int depth = 0;
        for (int at = open; at < text.length(); at++) {
            if ("([{".indexOf(text.charAt(at)) >= 0) {
                depth++;
            } else if (")]}".indexOf(text.charAt(at)) >= 0 && --depth == 0) {
                return at;
            }
        }
        return text.length();
    }

    /** What the outermost brackets of a call such as {@code eval(...)} hold. */
    public Span inside(Span call) {
        return trim(new Span(text.indexOf('(', call.start()) + 1, call.end() - 1));
    }

    /** The operands of an operator that stands outside all brackets; the whole if there is none. */
    public List<Span> split(Span span, String operator) {
        List<Span> operands = new ArrayList<>();
        int depth = 0;
        int start = span.start();
        for (int at = start; at < span.end(); at++) {
            char character = text.charAt(at);
            if ("([{".indexOf(character) >= 0) {
                depth++;
            } else if (")]}".indexOf(character) >= 0) {
                depth--;
            } else if (depth == 0 && at >= start && text.startsWith(operator, at)) {
                operands.add(trim(new Span(start, at)));
                start = at + operator.length();
            }
        }
        operands.add(trim(new Span(start, span.end())));
        return operands;
    }
}
