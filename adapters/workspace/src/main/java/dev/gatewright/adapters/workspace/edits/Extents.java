package dev.gatewright.adapters.workspace.edits;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/** Where the statements and blocks of a text begin and end, by its brackets and its indentation. */
final class Extents {
    private final Code code;

    /** For each bracket, the position of its partner, and otherwise its own. */
    private final int[] partner;

    Extents(Code code) {
        this.code = code;
        partner = IntStream.range(0, code.length()).toArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < partner.length; at++) {
            int closing = ")]}".indexOf(code.at(at));
            if ("([{".indexOf(code.at(at)) >= 0) {
                open.push(at);
            } else if (closing >= 0 && !open.isEmpty() && code.at(open.element()) == "([{".charAt(closing)) {
                partner[at] = open.pop();
                partner[partner[at]] = at;
            }
        }
    }

    /** The end of the statement that goes on at a position, with the calls that are chained to it. */
    int statementEnd(int start) {
        for (int at = start; at < code.length(); at = Math.max(at, partner[at]) + 1) {
            char next = code.at(at);
            if (next == ';' || partner[at] < at || (next == '\n' && !continues(at))) {
                return at;
            }
        }
        return code.length();
    }

    /** Where a test or a group begins, with its annotations and modifiers. */
    int blockStart(Mark.Hit head) {
        int start = headStart(firstFrom(head.start()));
        String annotation = code.language().annotation();
        while (!annotation.isEmpty()) {
            int previous = lastBefore(start);
            int above = previous < 0 ? start : firstFrom(headStart(previous + 1));
            if (above >= start || !code.startsWith(annotation, above)) {
                break;
            }
            start = above;
        }
        return start;
    }

    int blockEnd(Mark.Hit head) {
        return switch (code.language().body()) {
            case INDENT -> indentedEnd(firstFrom(head.start()));
            case CALL -> callEnd(head);
            case BRACES -> bracedEnd(head);
        };
    }

    /** Back to the start of the line, over whole brackets, but not into another block or statement. */
    private int headStart(int position) {
        int at = position - 1;
        while (at >= 0 && "\n{};".indexOf(code.at(at)) < 0 && partner[at] <= at) {
            at = partner[at] - 1;
        }
        return at + 1;
    }

    private int indentedEnd(int head) {
        int depth = head - code.lineStart(head);
        int end = statementEnd(head);
        for (int next = firstFrom(end + 1); next < code.length(); next = firstFrom(end + 1)) {
            if (next > code.lineEnd(end) && next - code.lineStart(next) <= depth) {
                break;
            }
            end = Math.max(statementEnd(next), next);
        }
        return Math.min(end, code.length());
    }

    private int callEnd(Mark.Hit head) {
        for (int at = head.start(); at < head.end(); at++) {
            if (partner[at] >= head.end()) {
                return partner[at] + 1;
            }
        }
        return head.end();
    }

    private int bracedEnd(Mark.Hit head) {
        for (int at = callEnd(head); at < code.length(); at = Math.max(at, partner[at]) + 1) {
            if (code.at(at) == '{' && partner[at] > at) {
                return partner[at] + 1;
            }
            if (code.at(at) == ';' || partner[at] < at || (code.at(at) == '\n' && endsWithoutBraces(head, at))) {
                return at;
            }
        }
        return code.length();
    }

    /** As {@code fun a() = check(b)} does, in a language without semicolons. */
    private boolean endsWithoutBraces(Mark.Hit head, int lineBreak) {
        int next = firstFrom(lineBreak);
        return code.language().layout() == Language.Layout.LINES
                && lineBreak >= head.end()
                && !continues(lineBreak)
                && (next == code.length() || code.at(next) != '{');
    }

    private boolean continues(int lineBreak) {
        int next = firstFrom(lineBreak);
        int previous = lastBefore(lineBreak);
        return (next < code.length() && code.at(next) == '.')
                || (previous >= 0 && "\\=.+&".indexOf(code.at(previous)) >= 0);
    }

    int firstFrom(int position) {
        int at = position;
        while (at < code.length() && Character.isWhitespace(code.at(at))) {
            at++;
        }
        return at;
    }

    private int lastBefore(int position) {
        int at = position - 1;
        while (at >= 0 && Character.isWhitespace(code.at(at))) {
            at--;
        }
        return at;
    }
}
