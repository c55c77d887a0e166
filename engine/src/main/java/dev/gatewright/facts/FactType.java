package dev.gatewright.facts;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.api.Internal;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A kind of fact. An <em>event</em> accumulates. A <em>state</em> has a key, and a later fact of that type and key
 * replaces the earlier one whole.
 */
public final class FactType {
    static final String TYPE = "type";
    static final String REF = "ref";
    static final String META = "meta";

    private final Shape shape;
    private final String javaName;
    private final String about;
    private final @Nullable List<Field> key;
    private final Function<Fact.Parts, Fact> maker;

    private FactType(Shape shape, String about, @Nullable List<Field> key, Function<Fact.Parts, Fact> maker) {
        this.shape = shape;
        this.javaName = Spelling.camel("_" + shape.name);
        this.about = about;
        this.key = key;
        this.maker = maker;
    }

    /** An event, until it is {@link #keyedBy keyed}. */
    static FactType of(String name, String about, Function<Fact.Parts, Fact> maker, Field... fields) {
        return new FactType(new Shape(name, List.of(fields)), about, null, maker);
    }

    FactType keyedBy(Field... fields) {
        return new FactType(shape, about, List.of(fields), maker);
    }

    /** The types that the engine has classes for. A pack can add more with {@code @input}. */
    public static List<FactType> builtIn() {
        return List.of(
                CompletionClaim.FACT_TYPE,
                Waiver.FACT_TYPE,
                Workspace.FACT_TYPE,
                SuiteRun.FACT_TYPE,
                Session.FACT_TYPE,
                Artifact.FACT_TYPE,
                HookEvent.FACT_TYPE,
                PaneLog.FACT_TYPE,
                SessionEnd.FACT_TYPE,
                BuildCycle.FACT_TYPE,
                Rollback.FACT_TYPE,
                WorkflowEvent.FACT_TYPE,
                AttemptRecord.FACT_TYPE,
                TaskState.FACT_TYPE,
                Step.FACT_TYPE,
                StepStart.FACT_TYPE,
                StepResult.FACT_TYPE,
                StepScore.FACT_TYPE,
                File.FACT_TYPE,
                Containment.FACT_TYPE,
                RunUnderWay.FACT_TYPE,
                ChangeBase.FACT_TYPE,
                FileChange.FACT_TYPE,
                TestEdit.FACT_TYPE,
                CheckEdit.FACT_TYPE,
                PastRevision.FACT_TYPE,
                RequiredCheck.FACT_TYPE,
                CheckMatch.FACT_TYPE,
                ProtectedFile.FACT_TYPE,
                FileApproval.FACT_TYPE);
    }

    /** A type whose facts are {@link CustomFact}s: a state if {@code key} has fields, and otherwise an event. */
    @Internal
    public static FactType custom(String name, String about, List<Field> fields, List<Field> key) {
        return new FactType(new Shape(name, fields), about, key.isEmpty() ? null : List.copyOf(key), CustomFact::new);
    }

    /** The name in JSON, such as {@code suite_run}. */
    public String name() {
        return shape.name;
    }

    /** The name in Java and in rules, such as {@code SuiteRun}. */
    public String javaName() {
        return javaName;
    }

    /** What it records, in a sentence. */
    public String about() {
        return about;
    }

    /** Its own fields; {@code type}, {@code ref} and {@code meta} are not among them. */
    public List<Field> fields() {
        return shape.fields;
    }

    /** The fields of a state's key, which can be none; empty for an event. */
    public Optional<List<Field>> key() {
        return Optional.ofNullable(key);
    }

    /** A value that is equal for two facts exactly when the later replaces the earlier; empty for an event. */
    public Optional<Object> stateOf(Fact fact) {
        if (key == null) {
            return Optional.empty();
        }
        List<@Nullable Object> state = new ArrayList<>(key.size() + 1);
        state.add(name());
        key.forEach(field -> state.add(fact.values.find(field)));
        return Optional.of(state);
    }

    /**
     * A fact from the plain values of its JSON object. Keys match in any letter case and in camelCase.
     *
     * @param source where it was read, or null
     * @throws InputException if a field is unknown, missing or of the wrong kind; an {@link InvalidFieldException} if
     *     there is no source to name
     */
    public Fact create(Map<String, ?> json, @Nullable String source) {
        try {
            Map<String, @Nullable Object> own = new LinkedHashMap<>();
            String ref = null;
            Map<String, @Nullable Object> meta = Map.of();
            for (Map.Entry<String, ?> entry : json.entrySet()) {
                if (entry.getKey().equalsIgnoreCase(REF)) {
                    ref = ref(entry.getValue());
                } else if (entry.getKey().equalsIgnoreCase(META)) {
                    meta = meta(entry.getValue());
                } else if (!entry.getKey().equalsIgnoreCase(TYPE)) {
                    own.put(entry.getKey(), entry.getValue());
                }
            }
            return make(new Fact.Parts(this, shape.accept(own), 0, source, ref, meta));
        } catch (InvalidFieldException invalid) {
            throw source == null
                    ? invalid
                    : new InputException(invalid.problems().get(0).at(source), invalid);
        }
    }

    Fact make(Fact.Parts parts) {
        return maker.apply(parts);
    }

    private static @Nullable String ref(@Nullable Object given) {
        if (given == null || given.equals("")) {
            return null;
        }
        if (given instanceof String text) {
            return text;
        }
        throw new InvalidFieldException(REF, "`ref` is " + Json.describe(given), "give it a path or URL");
    }

    private static Map<String, @Nullable Object> meta(@Nullable Object given) {
        if (given == null || given.equals("")) {
            return Map.of();
        }
        if (given instanceof Map<?, ?> entries) {
            return Json.freezeEntries(entries);
        }
        throw new InvalidFieldException(META, "`meta` is " + Json.describe(given), "give it an object");
    }

    @Override
    public String toString() {
        return name();
    }
}
