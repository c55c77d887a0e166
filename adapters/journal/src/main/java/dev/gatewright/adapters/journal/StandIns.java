package dev.gatewright.adapters.journal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The facts that take a torn line's place. The line may have recorded a failure, and with it gone an earlier pass would
 * speak again. So each test run or build that it was recording counts as interrupted, which is a failure.
 */
final class StandIns {
    private static final long INTERRUPTED = -1;
    private static final String WHY = "the record of this run was torn, so its result is unknown";

    /** What can still be read of one fact. */
    private static final class Remnant {
        final Map<String, String> texts = new HashMap<>();
        List<String> scope = List.of();
        boolean reachedOtherFields;
    }

    private StandIns() {}

    /** {@code ref} is where the line is kept. */
    static List<Fact> of(TornLine torn, String ref) {
        List<Fact> facts = new ArrayList<>();
        for (Remnant remnant : remnants(torn.json())) {
            String type = Spelling.squash(remnant.texts.getOrDefault("type", ""));
            if (type.equals("buildcycle")) {
                facts.add(failedBuild(remnant, ref));
            } else if (type.equals("suiterun")) {
                facts.add(failedRun(remnant, suiteOf(remnant, torn).orElse(null), ref));
            } else if (type.isEmpty()) {
                suiteOf(remnant, torn).ifPresent(suite -> facts.add(failedRun(remnant, suite, ref)));
            }
        }
        return facts;
    }

    private static Fact failedBuild(Remnant remnant, String ref) {
        BuildError unknown = BuildError.builder().key("torn").message(WHY).build();
        return BuildCycle.builder()
                .drive(remnant.texts.get("drive"))
                .errors(List.of(unknown))
                .ref(ref)
                .build();
    }

    private static Fact failedRun(Remnant remnant, @Nullable String suite, String ref) {
        String purpose = Spelling.squash(remnant.texts.getOrDefault("purpose", ""));
        return SuiteRun.builder()
                .suite(suite)
                .purpose(Arrays.stream(Purpose.values())
                        .filter(known -> Spelling.squash(known.name()).equals(purpose))
                        .findAny()
                        .orElse(null))
                .scope(remnant.scope)
                .exitCode(INTERRUPTED)
                .ref(ref)
                .meta(Map.of("torn", WHY))
                .build();
    }

    /** A line that was cut before it could name its suite is taken for a rerun of the latest one. */
    private static Optional<String> suiteOf(Remnant remnant, TornLine torn) {
        if (remnant.texts.containsKey("suite") || remnant.reachedOtherFields) {
            return Optional.ofNullable(remnant.texts.get("suite"));
        }
        List<Node> suites = new ArrayList<>();
        torn.eachRecordBefore(record -> {
            if (record.has("type")
                    && Spelling.squash(String.valueOf(record.get("type").plain()))
                            .equals("suiterun")) {
                suites.add(record.get("suite"));
            }
        });
        return suites.stream()
                .reduce((earlier, later) -> later)
                .map(suite -> suite.isText() ? suite.text() : "default");
    }

    private static List<Remnant> remnants(String json) {
        List<Remnant> remnants = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                Remnant remnant = new Remnant();
                remnants.add(remnant);
                readFields(parser, remnant);
            }
        } catch (IOException theTear) {
            return remnants.isEmpty() ? List.of(new Remnant()) : remnants;
        }
        return remnants;
    }

    private static void readFields(JsonParser parser, Remnant remnant) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = Spelling.squash(parser.currentName());
            remnant.reachedOtherFields |= !key.equals("type") && !key.equals("suite");
            JsonToken value = parser.nextToken();
            if (value == JsonToken.VALUE_STRING) {
                remnant.texts.put(key, parser.getText());
            } else if (value == JsonToken.START_ARRAY && key.equals("scope")) {
                List<String> scope = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    scope.add(parser.getText());
                }
                remnant.scope = scope;
            } else {
                parser.skipChildren();
            }
        }
    }
}
