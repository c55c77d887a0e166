package dev.gatewright.adapters.workspace;

import java.io.FilterReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Counts the records of CSV and TSV: the rows below the header that hold data. */
final class Table {
    private static final int HEAD_CHARACTERS = 64 * 1024;
    private static final int HEAD_ROWS = 200;
    private static final int MAX_TITLE_ROWS = 10;
    private static final int MAX_ROW_CHARACTERS = 16 << 20;

    /** A line that is drawn, as under a Markdown header; a code fence; or a spreadsheet's note of the separator. */
    private static final Pattern DECORATION = Pattern.compile(
            "(?s)[\\s:+|,\\u2500-\\u257F]*+(?:[-=]{3}|[\\u2500-\\u257F]|(?<=:)-|-+:)[-=\\s:+|,\\u2500-\\u257F]*+|```.*|(?i:sep)=.?");

    private record Row(List<String> cells) {
        String text() {
            return String.join(",", cells);
        }

        boolean isFiller() {
            return TableHead.isBlank(text()) || DECORATION.matcher(text()).matches();
        }

        boolean startsWithHash() {
            return cells.get(0).stripLeading().startsWith("#");
        }

        boolean isOneCell() {
            return cells.stream().skip(1).allMatch(TableHead::isBlank);
        }

        boolean isRecordUnder(Row header) {
            int columns = header.cells.size();
            boolean fits = startsWithHash()
                    ? cells.size() == columns && (columns > 1 || !TableHead.isComment(text()))
                    // A row that has no second column, such as "no data", is a remark.
                    : cells.size() > 1 || columns == 1;
            return fits && !isFiller() && !equals(header) && !Prose.isStandIn(text());
        }
    }

    private Table() {}

    static long records(Reader text) throws IOException {
        PushbackReader whole = new PushbackReader(text, HEAD_CHARACTERS);
        TableHead head = new TableHead(peek(whole));
        if (head.isPrintedEmpty()) {
            return 0;
        }
        // A stray quote is common in what people and models write, and must not end the count.
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(head.separator())
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
        RowLimit limited = new RowLimit(whole);
        try (CSVParser parser = format.parse(limited)) {
            return count(parser.stream().map(limited::endRow).iterator(), head.separator());
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private static long count(Iterator<Row> rows, char separator) {
        List<Row> first = new ArrayList<>();
        while (first.size() < HEAD_ROWS && rows.hasNext()) {
            Row row = rows.next();
            if (!first.isEmpty() || !(row.isFiller() || TableHead.isComment(row.text()))) {
                first.add(row);
            }
        }
        if (first.isEmpty()) {
            return 0;
        }
        int at = header(first, separator);
        Row header = first.get(at);
        long records = first.stream()
                .skip(at + 1L)
                .filter(row -> row.isRecordUnder(header))
                .count();
        while (rows.hasNext()) {
            records += rows.next().isRecordUnder(header) ? 1 : 0;
        }
        return records;
    }

    /** The first row that is neither a comment nor a title. */
    private static int header(List<Row> rows, char separator) {
        List<Row> content = new ArrayList<>();
        List<Row> filled = rows.stream().filter(row -> !row.isFiller()).toList();
        for (int i = 0; i < filled.size(); i++) {
            Row row = filled.get(i);
            // As in `#,name` or `#chrom<tab>start`: several cells, and as many as the row below.
            boolean mayBeHeader = !TableHead.isComment(row.text())
                    && !row.isOneCell()
                    && (i + 1 == filled.size() || filled.get(i + 1).cells.size() == row.cells.size());
            if (!row.startsWithHash() || mayBeHeader) {
                content.add(row);
            }
        }
        if (content.isEmpty()) {
            return rows.size() - 1;
        }
        int title = (int) content.stream().takeWhile(Row::isOneCell).count();
        if (title == 0 || title == content.size() || title > MAX_TITLE_ROWS) {
            return rows.indexOf(content.get(0));
        }
        int wide = rows.indexOf(content.get(title));
        // A semicolon or a bar may stand unquoted in a table of one column, so it alone shows no title.
        boolean titled = separator == ','
                || separator == '\t'
                || rows.get(wide - 1).isFiller()
                || content.get(0).cells.size() > 1
                || (title == 1 && content.stream().skip(1).noneMatch(Row::isOneCell));
        return titled ? wide : rows.indexOf(content.get(0));
    }

    private static String peek(PushbackReader text) throws IOException {
        char[] head = new char[HEAD_CHARACTERS];
        int length = 0;
        for (int read = 0; read >= 0 && length < head.length; read = text.read(head, length, head.length - length)) {
            length += read;
        }
        text.unread(head, 0, length);
        return new String(head, 0, length);
    }

    /** Ends the text within a huge row, as after a quote that never closes, so that memory stays bounded. */
    private static final class RowLimit extends FilterReader {
        private long sinceRow;

        RowLimit(Reader text) {
            super(text);
        }

        Row endRow(CSVRecord record) {
            sinceRow = sinceRow > MAX_ROW_CHARACTERS ? sinceRow : 0;
            return new Row(record.toList());
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int read = sinceRow > MAX_ROW_CHARACTERS ? -1 : super.read(buffer, offset, length);
            sinceRow += Math.max(0, read);
            return read;
        }
    }
}
