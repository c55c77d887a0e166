package dev.gatewright.adapters.commands.internal.runners;

import java.util.regex.Pattern;

/** Finds plain text in a regular expression, so that most lines can be passed over without trying it. */
final class Literals {
    private static final Pattern FLAGS_OR_QUOTING = Pattern.compile("\\(\\?[a-zA-Z-]++[:)]|\\\\[Qxuc0pPkN]");

    private Literals() {}

    /** The longest text that every match must hold, or none if that is not evident. */
    static String longestRequired(String regex) {
        if (FLAGS_OR_QUOTING.matcher(regex).find()) {
            return "";
        }
        String longest = "";
        StringBuilder run = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < regex.length(); at++) {
            char next = regex.charAt(at);
            boolean plain = "^$.|?*+(){[".indexOf(next) < 0;
            if (next == '\\' && at + 1 < regex.length()) {
                next = regex.charAt(++at);
                plain = !Character.isLetterOrDigit(next);
            } else if (next == '[' || next == '{') {
                at = closing(regex, at, next == '[' ? ']' : '}');
            } else if (next == '(' || next == ')') {
                depth += next == '(' ? 1 : -1;
            } else if (next == '|' && depth == 0) {
                return "";
            }
            boolean optional = at + 1 < regex.length() && "?*{".indexOf(regex.charAt(at + 1)) >= 0;
            if (plain && depth == 0 && !optional && !Character.isSurrogate(next)) {
                run.append(next);
                longest = run.length() > longest.length() ? run.toString() : longest;
            } else {
                run.setLength(0);
            }
        }
        return longest;
    }

    private static int closing(String regex, int start, char end) {
        int at = start + (regex.startsWith("[^", start) ? 3 : 2);
        at += regex.charAt(Math.min(at, regex.length()) - 1) == '\\' ? 1 : 0;
        while (at < regex.length() && regex.charAt(at) != end) {
            at = regex.charAt(at) == '[' ? closing(regex, at, ']') + 1 : at + (regex.charAt(at) == '\\' ? 2 : 1);
        }
        return Math.min(at, regex.length() - 1);
    }
}
