package dev.gatewright.adapters.workspace;

import dev.gatewright.text.LineStarts;
import java.io.IOException;
import java.io.Reader;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Counts the records of CSV and TSV. It finds only where rows end, and keeps no cells, so that it needs no dialect and
 * a stray quote, at which a parser would stop, costs nothing.
 */
final class Table {
    private static final int MAX_LINES_OF_A_TITLE = 10;
    private static final String SEPARATORS = "\t,;|";
    private static final Pattern EMPTY_ROW = Pattern.compile("[\\s\\u00A0\\u001A,;|\"]*+");
    private static final Pattern COMMENT = Pattern.compile("\\s*+\"?#|```|\"?(?i:sep)=.\"?$");
    private static final Pattern FOREIGN =
            Pattern.compile("\\s*+(?:\\{\\s*+(?:\"|$)|\\[\\s*+(?:[\\[{]|$)|<[!?]|(?i:<html)|Traceback \\(most)");

    /** A zero alone does not make a line binary, since fixed-width exports pad their cells with zeros. */
    private static final Pattern BINARY = Pattern.compile("^\\x00|[\\x01-\\x08\\x0E-\\x19\\uFFFD]");

    private final LineStarts lines;

    private Table(Reader text) {
        lines = new LineStarts(text);
    }

    static long records(Reader text) throws IOException {
        return new Table(text).count();
    }

    private long count() throws IOException {
        String comment = "";
        String header = next();
        while (header != null && !isContent(header)) {
            comment = header;
            header = next();
        }
        if (header == null) {
            return 0;
        }
        if (FOREIGN.matcher(header).lookingAt()) {
            throw new Malformed("it is not a table");
        }
        return countBelow(header) + (isCommentedHeader(comment, header) ? 1 : 0);
    }

    private long countBelow(String firstRow) throws IOException {
        char separator = separatorOf(firstRow);
        int columns = cells(firstRow, separator);
        boolean mayBeTitle = isOneCell(firstRow);
        boolean setApart = columns > 1;
        long records = 0;
        for (String row = next(); row != null; row = next()) {
            if (!isContent(row)) {
                setApart = true;
                continue;
            }
            if (mayBeTitle && setApart && !isOneCell(row)) {
                // What came before was a title: lone cells, padded or followed by a gap. This row is the header.
                return countBelow(row);
            }
            mayBeTitle = mayBeTitle && lines.number() < MAX_LINES_OF_A_TITLE && isOneCell(row);
            // A row that fills no second column, such as "no data", is a remark.
            if ((cells(row, separator) > 1 || columns == 1) && !Prose.isStandIn(row)) {
                records++;
            }
        }
        return records;
    }

    /** How many cells the row has that starts with this line. Further lines are taken while a quote is open. */
    private int cells(String firstLine, char separator) throws IOException {
        int cells = 1;
        boolean quoted = false;
        for (String line = firstLine; line != null; line = quoted ? next() : null) {
            boolean mayOpen = true;
            for (int at = 0; at < line.length(); at++) {
                char next = line.charAt(at);
                if (next == '"' && (quoted || mayOpen)) {
                    quoted = !quoted;
                    mayOpen = true;
                } else if (!quoted) {
                    cells += next == separator ? 1 : 0;
                    mayOpen = next == separator || (mayOpen && next == ' ');
                }
            }
        }
        return cells;
    }

    private @Nullable String next() throws IOException {
        String line = lines.next();
        if (line != null && line.indexOf('\0') >= 0 && BINARY.matcher(line).find()) {
            throw new Malformed("it is not text");
        }
        return line;
    }

    private static boolean isContent(String line) {
        return !EMPTY_ROW.matcher(line).matches() && !COMMENT.matcher(line).lookingAt();
    }

    /** As in {@code #chrom<tab>start}: no space after the mark, and as many columns as the row below. */
    private static boolean isCommentedHeader(String comment, String row) {
        char separator = separatorOf(row);
        long separators = occurrences(row, separator);
        return comment.matches("#\\p{L}.*")
                && !isOneCell(comment)
                && separators > 0
                && separators == occurrences(comment, separator);
    }

    private static boolean isOneCell(String line) {
        String bare = unquoted(line);
        int separator = bare.indexOf(separatorOf(line));
        return separator < 0 || EMPTY_ROW.matcher(bare.substring(separator)).matches();
    }

    private static char separatorOf(String header) {
        if (unquoted(header).indexOf('\t') >= 0) {
            return '\t';
        }
        return SEPARATORS
                .chars()
                .mapToObj(separator -> (char) separator)
                .max(Comparator.<Character>comparingLong(separator -> occurrences(header, separator))
                        .thenComparing(separator -> separator == ','))
                .orElseThrow();
    }

    private static long occurrences(String line, char separator) {
        return unquoted(line).chars().filter(c -> c == separator).count();
    }

    private static String unquoted(String line) {
        return line.replaceAll("\"[^\"]++\"", "x");
    }
}
