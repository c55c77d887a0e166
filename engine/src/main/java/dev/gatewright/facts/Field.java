package dev.gatewright.facts;

import dev.gatewright.internal.api.Internal;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One field of a {@link FactType}: what reading, checking, writing and documenting it are all derived from. */
public final class Field {
    /** What a field holds. Later releases may add kinds. */
    public enum Kind {
        /** Text, compared exactly. */
        TEXT,
        /** Any name. Rules see it in lower case, with {@code _} for {@code -} and {@code canceled} for {@code cancelled}. */
        NAME,
        /** A path. Rules see it folded. */
        PATH,
        /** One of {@link Field#choices()}, compared as a name is. */
        CHOICE,
        /** An ISO-8601 time with an offset. */
        TIME,
        /** A whole number. */
        WHOLE,
        /** Any finite number. */
        NUMBER,
        /** True or false. */
        FLAG,
        /** A list of texts. */
        TEXTS,
        /** A list of {@link BuildError}s. */
        ERRORS
    }

    private final String name;
    private final Kind kind;
    private final String about;
    private final boolean required;
    private final @Nullable Object fallback;
    private final long minimum;
    private final List<Enum<?>> constants;

    private Field(
            String name,
            Kind kind,
            String about,
            boolean required,
            @Nullable Object fallback,
            long minimum,
            List<Enum<?>> constants) {
        this.name = name;
        this.kind = kind;
        this.about = about;
        this.required = required;
        this.fallback = fallback;
        this.minimum = minimum;
        this.constants = constants;
    }

    /** A required field, named as in JSON. */
    @Internal
    public static Field of(String name, Kind kind, String about) {
        return new Field(name, kind, about, true, null, Long.MIN_VALUE, List.of());
    }

    static Field text(String name, String about) {
        return of(name, Kind.TEXT, about);
    }

    static Field count(String name, String about) {
        return of(name, Kind.WHOLE, about).atLeast(0);
    }

    static Field choice(String name, Enum<?>[] constants, String about) {
        return new Field(name, Kind.CHOICE, about, true, null, Long.MIN_VALUE, List.of(constants));
    }

    /** This field, which may be left out. */
    @Internal
    public Field optional() {
        return new Field(name, kind, about, false, null, minimum, constants);
    }

    Field orElse(Object value) {
        return new Field(name, kind, about, false, value, minimum, constants);
    }

    Field atLeast(long least) {
        return new Field(name, kind, about, required, fallback, least, constants);
    }

    /** The name in JSON, such as {@code exit_code}. */
    public String name() {
        return name;
    }

    /** The name in Java and in rules, such as {@code exitCode}. */
    public String javaName() {
        return Spelling.camel(name);
    }

    /** What it holds. */
    public Kind kind() {
        return kind;
    }

    /** What it means, in a sentence. */
    public String about() {
        return about;
    }

    /** Whether leaving it out is an error. */
    public boolean isRequired() {
        return required;
    }

    /** What stands in when it is left out, as JSON would give it. */
    public Optional<Object> defaultValue() {
        return Optional.ofNullable(fallback).map(FieldValues::toJson);
    }

    /** The least that a whole number may be. */
    public Optional<Long> minimum() {
        return minimum == Long.MIN_VALUE ? Optional.empty() : Optional.of(minimum);
    }

    /** The values of a {@link Kind#CHOICE}; otherwise none. */
    public List<String> choices() {
        return constants.stream().map(FieldValues::nameOf).toList();
    }

    @Nullable
    Object fallback() {
        return fallback;
    }

    List<Enum<?>> constants() {
        return constants;
    }

    @Override
    public String toString() {
        return name;
    }
}
