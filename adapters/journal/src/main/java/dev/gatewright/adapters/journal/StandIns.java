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
 * The facts that take a torn line's place. The line may have recorded a failure, and without it an earlier pass would
 * count again. So each test run or build that it was recording counts as interrupted, which is a failure.
 */
final class StandIns {
    private static final long INTERRUPTED = -1;
    private static final String WHY = "the record of this run was torn, so its result is unknown";

    /** What can still be read of one fact. */
    private static final class PartialFact {
        final Map<String, String> texts = new HashMap<>();
        List<String> scope = List.of();
        boolean reachedOtherFields;
    }

    private StandIns() {}

    /** {@code ref} is where the line is kept. */
    static List<Fact> of(TornLine torn, String ref) {
        List<Fact> facts = new ArrayList<>();
        for (PartialFact part : partialFacts(torn.json())) {
            String type = Spelling.squash(part.texts.getOrDefault("type", ""));
            if (type.equals("buildcycle")) {
                facts.add(failedBuild(part, ref));
            } else if (type.equals("suiterun")) {
                facts.add(failedRun(part, suiteOf(part, torn).orElse(null), ref));
            } else if (type.isEmpty()) {
                suiteOf(part, torn).ifPresent(suite -> facts.add(failedRun(part, suite, ref)));
            }
        }
        return facts;
    }

    private static Fact failedBuild(PartialFact part, String ref) {
        BuildError unknown = BuildError.builder().key("torn").message(WHY).build();
        return BuildCycle.builder()
                .drive(part.texts.get("drive"))
                .errors(List.of(unknown))
                .ref(ref)
                .build();
    }

    private static Fact failedRun(PartialFact part, @Nullable String suite, String ref) {
        String purpose = Spelling.squash(part.texts.getOrDefault("purpose", ""));
        return SuiteRun.builder()
                .suite(suite)
                .purpose(Arrays.stream(Purpose.values())
                        .filter(known -> Spelling.squash(known.name()).equals(purpose))
                        .findAny()
                        .orElse(null))
                .scope(part.scope)
                .exitCode(INTERRUPTED)
                .ref(ref)
                .meta(Map.of("torn", WHY))
                .build();
    }

    /** A line that was cut before it could name its suite is taken for a rerun of the latest one. */
    private static Optional<String> suiteOf(PartialFact part, TornLine torn) {
        if (part.texts.containsKey("suite") || part.reachedOtherFields) {
            return Optional.ofNullable(part.texts.get("suite"));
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

    private static List<PartialFact> partialFacts(String json) {
        List<PartialFact> parts = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                PartialFact part = new PartialFact();
                parts.add(part);
                readFields(parser, part);
            }
        } catch (IOException cut) {
            return parts.isEmpty() ? List.of(new PartialFact()) : parts;
        }
        return parts;
    }

    private static void readFields(JsonParser parser, PartialFact part) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = Spelling.squash(parser.currentName());
            part.reachedOtherFields |= !key.equals("type") && !key.equals("suite");
            JsonToken value = parser.nextToken();
            if (value == JsonToken.VALUE_STRING) {
                part.texts.put(key, parser.getText());
            } else if (value == JsonToken.START_ARRAY && key.equals("scope")) {
                List<String> scope = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    scope.add(parser.getText());
                }
                part.scope = scope;
            } else {
                parser.skipChildren();
            }
        }
    }
}
