package dev.gatewright.facts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One error of a build cycle. It has a key, or both a rule and a file. */
public final class BuildError {
    private static final Field KEY = Field.text(
                    "key", "What tells it from other errors, where it lacks a rule or a file.")
            .optional();
    private static final Field RULE =
            Field.text("rule", "The rule or error code.").optional();
    private static final Field FILE =
            Field.of("file", Field.Kind.PATH, "The file that it is in.").optional();
    private static final Field LINE =
            Field.count("line", "The line that it is on.").optional();
    private static final Field MESSAGE =
            Field.text("message", "What the tool said.").optional();
    private static final Field PHASE = Field.of("phase", Field.Kind.WHOLE, "The stage of the check that gave it.")
            .orElse(0L);
    private static final Field COMPLETION = Field.of(
                    "completion", Field.Kind.FLAG, "Whether it means that code is still to be added.")
            .orElse(false);
    static final Shape SHAPE = new Shape("build_error", List.of(KEY, RULE, FILE, LINE, MESSAGE, PHASE, COMPLETION));

    final Values values;

    BuildError(Values values) {
        this.values = values;
        values.require(
                key() != null || (rule() != null && file() != null),
                KEY,
                "cannot be told from other errors",
                "give it `key`, or both `rule` and `file`");
    }

    /** Its fields, as {@link FactType#fields()} gives a fact's. */
    public static List<Field> fields() {
        return SHAPE.fields;
    }

    /** Starts an error. */
    public static Builder builder() {
        return new Builder();
    }

    /** What tells it from other errors, where it lacks a rule or a file. */
    public @Nullable String key() {
        return values.find(KEY);
    }

    /** The rule or error code. */
    public @Nullable String rule() {
        return values.find(RULE);
    }

    /** The file that it is in. Folded. */
    public @Nullable String file() {
        return values.find(FILE);
    }

    /** The line that it is on. */
    public @Nullable Long line() {
        return values.find(LINE);
    }

    /** What the tool said. */
    public @Nullable String message() {
        return values.find(MESSAGE);
    }

    /** The stage of the check that gave it. */
    public long phase() {
        return values.get(PHASE);
    }

    /** Whether it means that code is still to be added. */
    public boolean completion() {
        return values.get(COMPLETION);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BuildError that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Shows no field, as {@link Fact#toString()} shows none. */
    @Override
    public String toString() {
        return SHAPE.name;
    }

    /** Builds a {@link BuildError}. Not thread-safe. */
    public static final class Builder {
        private final Map<String, @Nullable Object> given = new HashMap<>();

        private Builder() {}

        /** See {@link BuildError#key()}. */
        public Builder key(@Nullable String key) {
            return set(KEY, key);
        }

        /** See {@link BuildError#rule()}. */
        public Builder rule(@Nullable String rule) {
            return set(RULE, rule);
        }

        /** See {@link BuildError#file()}. */
        public Builder file(@Nullable String file) {
            return set(FILE, file);
        }

        /** See {@link BuildError#line()}. */
        public Builder line(long line) {
            return set(LINE, line);
        }

        /** See {@link BuildError#line()}. */
        public Builder line(@Nullable Long line) {
            return set(LINE, line);
        }

        /** See {@link BuildError#message()}. */
        public Builder message(@Nullable String message) {
            return set(MESSAGE, message);
        }

        /** See {@link BuildError#phase()}. */
        public Builder phase(long phase) {
            return set(PHASE, phase);
        }

        /** See {@link BuildError#completion()}. */
        public Builder completion(boolean completion) {
            return set(COMPLETION, completion);
        }

        /** The error; an {@link InvalidFieldException} if it has neither a key nor a rule and a file. */
        public BuildError build() {
            return new BuildError(SHAPE.accept(given));
        }

        private Builder set(Field field, @Nullable Object value) {
            given.put(field.name(), value);
            return this;
        }
    }
}
