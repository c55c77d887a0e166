package dev.gatewright.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads JSON into {@link Node}s. Every method closes its reader, and fails with an {@link InputException}. */
public final class Documents {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength((int) Limits.LINE_CHARACTERS.max())
                    .maxNameLength((int) Limits.LINE_CHARACTERS.max())
                    .maxNumberLength((int) Limits.NUMBER_DIGITS.max())
                    .build())
            .build();
    private static final int MAX_DIGITS_OF_A_LONG = 18;

    private final String file;
    private final JsonParser parser;
    private final int linesBefore;
    private long valuesInRecord;
    private long charactersInRecord;

    Documents(String file, JsonParser parser, int linesBefore) {
        this.file = file;
        this.parser = parser;
        this.linesBefore = linesBefore;
    }

    /** Streams the records of JSON Lines, of pretty-printed objects, or of a JSON array. */
    public static void eachRecord(String file, Reader text, Consumer<Node> action) {
        int recordLine = 1;
        try (text;
                JsonParser parser = JSON.createParser(text)) {
            Documents reader = new Documents(file, parser, 0);
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                boolean outerBracket = token == JsonToken.END_ARRAY
                        || (token == JsonToken.START_ARRAY
                                && parser.getParsingContext().getParent().inRoot());
                if (!outerBracket) {
                    recordLine = reader.line();
                    Node record = reader.record("", recordLine, 0);
                    recordLine = 0;
                    action.accept(record);
                }
            }
        } catch (IOException failure) {
            throw refusal(file, 0, recordLine, failure);
        }
    }

    /** Streams the entries of a file that is one object. A list comes item by item, each under the list's name. */
    public static void eachEntry(String file, Reader text, Consumer<Node> action) {
        try (text;
                JsonParser parser = JSON.createParser(text)) {
            Documents reader = new Documents(file, parser, 0);
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new InputException(file + ":1", "it is not a JSON object", "check that this is the right file");
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        action.accept(reader.record(key, reader.line(), 1));
                    }
                } else {
                    action.accept(reader.record(key, reader.line(), 1));
                }
            }
            reader.requireEnd();
        } catch (IOException failure) {
            throw refusal(file, 0, 0, failure);
        }
    }

    /** A file that holds exactly one JSON value. */
    public static Node json(String file, Reader text) {
        return single(file, text, 0);
    }

    /** One JSON value whose text starts at the given line of a file. */
    public static Node json(String file, int line, String text) {
        return single(file, new StringReader(text), line - 1);
    }

    /** The whole records at the start of a text, up to the first fault. For detection, so it never fails. */
    public static List<Node> leadingRecords(String head) {
        List<Node> records = new ArrayList<>();
        try {
            eachRecord("", new StringReader(head), records::add);
        } catch (InputException cutOrForeign) {
            return records;
        }
        return records;
    }

    private static Node single(String file, Reader text, int linesBefore) {
        try (text;
                JsonParser parser = JSON.createParser(text)) {
            Node only = new Documents(file, parser, linesBefore).only();
            if (only == null) {
                throw new InputException(file + ":" + (linesBefore + 1), "it is empty", "check what should write it");
            }
            return only;
        } catch (IOException failure) {
            throw refusal(file, linesBefore, 0, failure);
        }
    }

    /** The one value of the text, or null if there is none. */
    @Nullable
    Node only() throws IOException {
        if (parser.nextToken() == null) {
            return null;
        }
        Node only = record("", line(), 0);
        requireEnd();
        return only;
    }

    private void requireEnd() throws IOException {
        if (parser.nextToken() != null) {
            throw new InputException(file + ":" + line(), "a second document starts here", "keep one in a file");
        }
    }

    int line() {
        return linesBefore + parser.currentTokenLocation().getLineNr();
    }

    /** A value that is held in memory as a whole. */
    private Node record(String name, int line, int depth) throws IOException {
        valuesInRecord = 0;
        charactersInRecord = 0;
        return value(name, line, depth);
    }

    private Node value(String name, int line, int depth) throws IOException {
        if (++valuesInRecord > Limits.VALUES.max()) {
            throw Limits.VALUES.exceeded(file + ":" + line);
        }
        if (depth > Limits.NESTING.max()) {
            throw Limits.NESTING.exceeded(file + ":" + line);
        }
        Object value = switch (parser.currentToken()) {
            case START_OBJECT -> entries(depth + 1);
            case START_ARRAY -> items(name, depth + 1);
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            default -> counted(parser.getText());
        };
        return new Node(file, line, name, value);
    }

    private String counted(String text) {
        charactersInRecord += text.length();
        if (charactersInRecord > Limits.RECORD_CHARACTERS.max()) {
            throw Limits.RECORD_CHARACTERS.exceeded(file + ":" + line());
        }
        return text;
    }

    private Map<String, Node> entries(int depth) throws IOException {
        Map<String, Node> entries = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = counted(parser.currentName());
            int line = line();
            parser.nextToken();
            if (entries.put(key, value(key, line, depth)) != null) {
                throw new InputException(file + ":" + line, Spelling.quote(key) + " is given twice", "keep one");
            }
        }
        return Collections.unmodifiableMap(entries);
    }

    private List<Node> items(String name, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(name, line(), depth));
        }
        return Collections.unmodifiableList(items);
    }

    /** A Long wherever the value is whole, since some writers print 1 as 1.0. */
    private Number number() throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return parser.getLongValue();
        }
        try {
            BigDecimal number = parser.getDecimalValue().stripTrailingZeros();
            boolean whole = number.scale() <= 0 && (long) number.precision() - number.scale() <= MAX_DIGITS_OF_A_LONG;
            return whole ? Long.valueOf(number.longValue()) : number;
        } catch (NumberFormatException | ArithmeticException outOfRange) {
            String problem = Spelling.quote(parser.getText()) + " is out of range";
            throw new InputException(new Problem(file + ":" + line(), problem, "use a smaller number"), outOfRange);
        }
    }

    /** A record that lacks its end is noticed only on a later line, so the line where it starts is named too. */
    private static InputException refusal(String file, int linesBefore, int recordLine, IOException failure) {
        if (!(failure instanceof JsonProcessingException syntax)) {
            return InputException.unreadable(file, failure);
        }
        JsonLocation location = syntax.getLocation();
        int line = location == null ? Math.max(1, recordLine) : linesBefore + location.getLineNr();
        if (syntax instanceof StreamConstraintsException) {
            boolean isNumber = syntax.getOriginalMessage().startsWith("Number");
            return (isNumber ? Limits.NUMBER_DIGITS : Limits.LINE_CHARACTERS).exceeded(file + ":" + line);
        }
        String detail = syntax.getOriginalMessage()
                .split(": (was expect|expected close|enable `)| \\(start marker| \\(for ", 2)[0];
        if (recordLine > 0 && recordLine < line) {
            String problem = "the record that starts here is not valid JSON (line " + line + ": " + detail + ")";
            return new InputException(new Problem(file + ":" + recordLine, problem, "fix or complete it"), failure);
        }
        String fix = "fix the line, or check that this is the right file";
        return new InputException(new Problem(file + ":" + line, "not valid JSON (" + detail + ")", fix), failure);
    }
}
