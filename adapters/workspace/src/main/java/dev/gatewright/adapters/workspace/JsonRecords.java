package dev.gatewright.adapters.workspace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;

/** Counts the records of JSON. {@code []}, <code>{}</code>, {@code null} and a text that says nothing are none. */
final class JsonRecords {
    // Python writes NaN unasked, and comments are no records.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .build();

    private JsonRecords() {}

    /** The items of an array, or else the one value. */
    static long inDocument(Reader text) throws IOException {
        return count(text, true);
    }

    static long inLines(Reader text) throws IOException {
        return count(text, false);
    }

    private static long count(Reader text, boolean openArrays) throws IOException {
        long records = 0;
        try (JsonParser json = JSON.createParser(text)) {
            while (json.nextToken() != null) {
                if (openArrays && json.currentToken() == JsonToken.START_ARRAY) {
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        records += skipValue(json);
                    }
                } else {
                    records += skipValue(json);
                }
            }
        } catch (JsonProcessingException syntax) {
            JsonLocation place = syntax.getLocation();
            throw new Malformed("it is not valid JSON" + (place == null ? "" : " at line " + place.getLineNr()));
        }
        return records;
    }

    /** 1 if the value is a record, and otherwise 0. */
    private static int skipValue(JsonParser json) throws IOException {
        JsonToken first = json.currentToken();
        if (first == JsonToken.VALUE_STRING) {
            return json.getText().isBlank() || Prose.isStandIn(json.getText()) ? 0 : 1;
        }
        if (!first.isStructStart()) {
            return first == JsonToken.VALUE_NULL ? 0 : 1;
        }
        int records = 0;
        while (!json.nextToken().isStructEnd()) {
            json.skipChildren();
            records = 1;
        }
        return records;
    }
}
