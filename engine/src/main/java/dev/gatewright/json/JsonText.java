package dev.gatewright.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.text.Limits;
import dev.gatewright.text.SafeText;
import dev.gatewright.text.Spelling;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Binds records, maps and lists to JSON as Gatewright writes it: keys in snake case, times in
 * ISO 8601, and no character that could steer a terminal.
 */
public final class JsonText {
    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength((int) Limits.LINE_CHARACTERS.max())
                            .build())
                    .build())
            .addModule(new GatewrightModule().addSerializer(Instant.class, ToStringSerializer.instance))
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
    private static final DefaultIndenter TWO_SPACES = new DefaultIndenter("  ", "\n");
    private static final ObjectWriter INDENTED =
            MAPPER.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(TWO_SPACES)
                    .withArrayIndenter(TWO_SPACES));

    private JsonText() {}

    /** On one line, with no line end. */
    public static String line(@Nullable Object value) {
        return write(MAPPER.writer(), value);
    }

    /** Indented by two spaces, with no last line end. */
    public static String indented(@Nullable Object value) {
        return write(INDENTED, value);
    }

    /**
     * Reads one object. Keys that the type does not have are passed over.
     *
     * @param name what errors call the text
     * @throws InputException if it is not JSON, or not of that shape
     */
    public static <T> T read(String name, String json, Class<T> type) {
        if (json.isBlank() || json.strip().equals("null")) {
            throw new InputException(name + ":1", "it is empty", "check what should write it");
        }
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException refused) {
            JsonLocation location = refused.getLocation();
            String place = name + ":" + (location == null ? 1 : Math.max(1, location.getLineNr()));
            throw new InputException(new Problem(place, problemOf(refused), "check what writes it"), refused);
        }
    }

    /** Jackson's own words for a wrong shape name Java's classes. */
    private static String problemOf(JsonProcessingException refused) {
        if (refused instanceof MismatchedInputException mismatch) {
            return mismatch.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .reduce((outer, inner) -> inner)
                    .map(key -> Spelling.quote(key) + " is missing, or of the wrong kind")
                    .orElse("it is not one JSON object");
        }
        return "not valid JSON ("
                + refused.getOriginalMessage().split("[:(]", 2)[0].strip() + ")";
    }

    private static String write(ObjectWriter writer, @Nullable Object value) {
        try {
            return SafeText.json(writer.writeValueAsString(value));
        } catch (JsonProcessingException unbindable) {
            throw new IllegalArgumentException(unbindable);
        }
    }
}
