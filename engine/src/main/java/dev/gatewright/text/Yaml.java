package dev.gatewright.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads YAML into a {@link Node}. */
public final class Yaml {
    // Without this feature `mode: off` would read as false.
    private static final YAMLFactory FACTORY = YAMLFactory.builder()
            .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
            .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .build();

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n\\u0085]]");
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[\\d_]+");

    private Yaml() {}

    /** The file's one document; an absent node if it holds only comments. */
    public static Node read(String file, String text) {
        Limits.YAML_CHARACTERS.check(text.length(), file);
        try (JsonParser parser = refusingMisreadings(file, FACTORY.createParser(text))) {
            Node only = new Documents(file, parser, 0).only();
            return only == null ? new Node(file, 1, "", null) : only;
        } catch (IOException failure) {
            String place = file;
            String detail =
                    String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
            if (failure.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
                place += ":" + (marked.getProblemMark().getLine() + 1);
                detail = marked.getProblem();
            }
            Matcher control = CONTROL.matcher(text);
            if (place.equals(file) && control.find()) {
                place += ":" + text.substring(0, control.end()).lines().count();
                throw new InputException(new Problem(place, "it holds a control character", "remove it"), failure);
            }
            String fix = "indent with spaces, and quote text that holds `: ` or starts with a symbol";
            if (text.contains(":\u00a0") || text.contains("\n\u00a0")) {
                fix = "replace its no-break spaces with plain ones";
            }
            throw new InputException(new Problem(place, "not valid YAML (" + detail + ")", fix), failure);
        }
    }

    private static JsonParser refusingMisreadings(String file, YAMLParser yaml) {
        return new JsonParserDelegate(yaml) {
            @Override
            public JsonToken nextToken() throws IOException {
                JsonToken token = yaml.nextToken();
                // Jackson would silently read an alias as its own name, and 0200 as 128.
                if (yaml.isCurrentAlias()) {
                    throw refusal(
                            Spelling.quote("*" + yaml.getText()) + " is a YAML alias, which is not read",
                            "write the value out, or quote it if it is text");
                }
                if (token == JsonToken.VALUE_NUMBER_INT
                        && LEADING_ZERO.matcher(yaml.getText()).matches()) {
                    throw refusal(
                            Spelling.quote(yaml.getText()) + " may be decimal or octal",
                            "drop its leading zero, or quote it if it is text");
                }
                if (token == JsonToken.FIELD_NAME && yaml.getText().startsWith("\u00a0")) {
                    throw refusal("the line is indented with no-break spaces", "replace them with plain ones");
                }
                return token;
            }

            private InputException refusal(String problem, String fix) {
                return new InputException(
                        file + ":" + yaml.currentTokenLocation().getLineNr(), problem, fix);
            }
        };
    }
}
