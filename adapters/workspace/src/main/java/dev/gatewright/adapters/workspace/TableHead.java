package dev.gatewright.adapters.workspace;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** What the first lines of a CSV or TSV file tell: whether it is a table at all, and what separates its cells. */
final class TableHead {
    private static final String SEPARATORS = "\t,;|";
    private static final int MAX_TITLE_LINES = 10;
    private static final Pattern BLANK = Pattern.compile("[\\s\\u00A0\\u001A,;|\"]*+");
    private static final Pattern COMMENT = Pattern.compile("\\s*+\"?#(?:#|\\s|$)|```");
    private static final Pattern FOREIGN =
            Pattern.compile("\\s*+(?:\\{\\s*+(?:\"|$)|\\[\\s*+(?:[\\[{]|$)|<[!?]|(?i:<html)|Traceback \\(most)");

    /** How pandas, Polars, R and the SQL shells print a table of no rows, in its first line or its last. */
    private static final Pattern PRINTED_EMPTY = Pattern.compile(
            "\\s*+\"?(?:Empty (?:DataFrame|data\\.table|set)\\b"
                    + "|Series\\(\\[]|shape: \\(0,|# A tibble: 0 |<0 rows>|data frame with \\d+ columns? and 0 rows|\\(0 rows\\))");

    /** A zero alone does not make a text binary, since fixed-width exports pad their cells with zeros. */
    private static final Pattern BINARY = Pattern.compile("^\\x00|[\\x01-\\x08\\x0E-\\x19\\uFFFD]", Pattern.MULTILINE);

    private final List<String> lines;

    TableHead(String head) throws Malformed {
        lines = head.lines().toList();
        if (head.indexOf('\0') >= 0 && BINARY.matcher(head).find()) {
            throw new Malformed("it is not text");
        }
        if (lines.stream()
                .filter(TableHead::isRow)
                .limit(1)
                .anyMatch(line -> FOREIGN.matcher(line).lookingAt())) {
            throw new Malformed("it is not a table");
        }
    }

    boolean isPrintedEmpty() {
        List<String> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        return !filled.isEmpty()
                && (PRINTED_EMPTY.matcher(filled.get(0)).lookingAt()
                        || PRINTED_EMPTY.matcher(filled.get(filled.size() - 1)).lookingAt());
    }

    /** That of the first row with several cells, since a title has none. */
    char separator() {
        List<String> rows = lines.stream()
                .filter(TableHead::isRow)
                .map(line -> line.replaceAll("\"[^\"]++\"", "x"))
                .toList();
        // A comment without a space can have any punctuation, so it counts only where there is nothing else.
        List<String> plain = rows.stream().filter(row -> !row.startsWith("#")).toList();
        return (plain.isEmpty() ? rows : plain)
                .stream()
                        .limit(MAX_TITLE_LINES)
                        .filter(row -> row.chars().anyMatch(c -> SEPARATORS.indexOf(c) >= 0))
                        .findFirst()
                        .map(TableHead::separatorOf)
                        .orElse(',');
    }

    static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }

    /** Whether it is a comment whatever its shape, as one that has a space after the mark is above a header. */
    static boolean isComment(String text) {
        return COMMENT.matcher(text).lookingAt();
    }

    private static boolean isRow(String line) {
        return !isBlank(line) && !isComment(line);
    }

    private static char separatorOf(String row) {
        if (row.indexOf('\t') >= 0) {
            return '\t';
        }
        return SEPARATORS
                .chars()
                .mapToObj(separator -> (char) separator)
                .max(Comparator.<Character>comparingLong(separator ->
                                row.chars().filter(c -> c == separator).count())
                        .thenComparing(separator -> separator == ','))
                .orElseThrow();
    }
}
