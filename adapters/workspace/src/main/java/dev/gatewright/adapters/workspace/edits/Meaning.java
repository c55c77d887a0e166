package dev.gatewright.adapters.workspace.edits;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;

/** A text without its comments, and without the white space that its language passes over. */
final class Meaning {
    private static final String DELIMITERS = "()[]{},;";

    private Meaning() {}

    static String of(Code code) {
        Language.Layout layout = code.language().layout();
        String text = code.between(0, code.length());
        if (layout == Language.Layout.EXACT) {
            return text.lines()
                    .map(String::stripTrailing)
                    .filter(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
        StringBuilder kept = new StringBuilder();
        Deque<Character> open = new ArrayDeque<>();
        int last = -1;
        for (int at = 0; at < text.length(); at++) {
            char next = code.at(at);
            if (Character.isWhitespace(next)) {
                continue;
            }
            if (at > last + 1) {
                boolean opensLine = last < code.lineStart(at);
                if (opensLine && layout == Language.Layout.INDENTED && open.isEmpty()) {
                    kept.append('\n').append(text, code.lineStart(at), at);
                } else if (last < 0) {
                    kept.setLength(0);
                } else if (opensLine
                        && layout == Language.Layout.LINES
                        && (open.isEmpty() || open.peek() == '{')
                        && "{,;".indexOf(code.at(last)) < 0
                        && next != '}') {
                    kept.append('\n');
                } else if (wouldJoin(code.at(last), next)) {
                    kept.append(' ');
                }
            } else if (at == 0 && layout == Language.Layout.INDENTED) {
                kept.append('\n');
            }
            if ("([{".indexOf(next) >= 0) {
                open.push(next);
            } else if (")]}".indexOf(next) >= 0) {
                open.poll();
            }
            kept.append(text.charAt(at));
            last = at;
        }
        return kept.toString();
    }

    /** Whether two characters could be read as one word or one operator. */
    private static boolean wouldJoin(char one, char other) {
        return DELIMITERS.indexOf(one) < 0 && DELIMITERS.indexOf(other) < 0 && isWordLike(one) == isWordLike(other);
    }

    private static boolean isWordLike(char character) {
        return Character.isJavaIdentifierPart(character) || character == '"';
    }
}
