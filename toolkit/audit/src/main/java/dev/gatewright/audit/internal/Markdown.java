package dev.gatewright.audit.internal;

import dev.gatewright.text.SafeText;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Pieces of GitHub's Markdown in which anyone's text stays text. */
public final class Markdown {
    private static final String MARKUP = "\\`*_[]<>&~#$";
    /** GitHub makes links and mentions of these even when they are escaped, but not in code. */
    private static final Pattern LINKED = Pattern.compile("(?i)@|://|www\\.|#\\d");

    private static final Pattern BLOCK_START = Pattern.compile("^(\\d*+)([-+=.)])");

    private Markdown() {}

    /** One line of prose. What stands between two backticks is code, and nothing else is markup. */
    public static String text(String prose) {
        String[] parts = SafeText.line(prose).strip().split("`", -1);
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < parts.length; index++) {
            if (index % 2 == 0) {
                appendWords(text, parts[index]);
            } else if (index == parts.length - 1) {
                appendWords(text, "`" + parts[index]);
            } else {
                appendCode(text, parts[index]);
            }
        }
        return BLOCK_START.matcher(text).replaceFirst("$1\\\\$2");
    }

    /** A span of code on one line. */
    public static String code(String code) {
        String line = SafeText.line(code);
        int longest = 0;
        int run = 0;
        for (int index = 0; index < line.length(); index++) {
            run = line.charAt(index) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        String fence = "`".repeat(longest + 1);
        String margin = longest > 0 || line.isEmpty() ? " " : "";
        return fence + margin + line + margin + fence;
    }

    /** A table of cells that are Markdown already, with its last line end. */
    public static String table(List<String> head, List<List<String>> rows) {
        StringBuilder table = new StringBuilder(row(head));
        table.append('|')
                .append(String.join("|", Collections.nCopies(head.size(), "---")))
                .append("|\n");
        rows.forEach(cells -> table.append(row(cells)));
        return table.toString();
    }

    private static String row(List<String> cells) {
        return "| "
                + String.join(
                        " | ",
                        cells.stream().map(cell -> cell.replace("|", "\\|")).toList()) + " |\n";
    }

    private static void appendWords(StringBuilder text, String words) {
        String gap = "";
        for (String word : words.split(" ", -1)) {
            text.append(gap);
            gap = " ";
            if (LINKED.matcher(word).find()) {
                appendCode(text, word);
            } else {
                word.chars()
                        .forEach(next -> text.append(MARKUP.indexOf(next) < 0 ? "" : "\\")
                                .append((char) next));
            }
        }
    }

    /** Two fences that touched would read as one longer fence. */
    private static void appendCode(StringBuilder text, String code) {
        boolean touches = !text.isEmpty() && text.charAt(text.length() - 1) == '`';
        text.append(touches ? " " : "").append(code(code));
    }
}
