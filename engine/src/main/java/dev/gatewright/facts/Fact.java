package dev.gatewright.facts;

import dev.gatewright.internal.api.Internal;
import dev.gatewright.internal.text.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One observation. Immutable, and safe to share between threads.
 *
 * <p>Two facts are equal when their JSON and their {@link #seq()} are, wherever they were read. {@link #toString()}
 * shows no field, so that a rule cannot read one through it; {@link #toJson()} shows them all.
 */
public abstract class Fact {
    /** What a fact is made from. It is not kept, since a verdict holds a numbered copy of every fact. */
    record Parts(
            FactType type,
            Values values,
            long seq,
            @Nullable String source,
            @Nullable String ref,
            Map<String, @Nullable Object> meta) {}

    final Values values;
    private final FactType type;
    private final long seq;
    private final @Nullable String source;
    private final @Nullable String ref;
    private final Map<String, @Nullable Object> meta;

    Fact(Parts parts) {
        this.values = parts.values();
        this.type = parts.type();
        this.seq = parts.seq();
        this.source = parts.source();
        this.ref = parts.ref();
        this.meta = parts.meta();
    }

    /** What kind of fact this is. */
    public final FactType type() {
        return type;
    }

    /** Its position among the facts being judged, from 1. It is 0 until then. */
    public final long seq() {
        return seq;
    }

    /** Where it was read, such as {@code run.jsonl:3}. Findings cite it; it is in no digest, and no rule may read it. */
    public final @Nullable String source() {
        return source;
    }

    /** A path or URL of the retained evidence. No rule may read it. */
    public final @Nullable String ref() {
        return ref;
    }

    /** Whatever the writer wanted to keep with the fact. No rule may read it. */
    public final Map<String, @Nullable Object> meta() {
        return meta;
    }

    /** A copy at a position. Judging numbers the facts afresh, so callers seldom need this. */
    @Internal
    public final Fact withSeq(long position) {
        return type.make(new Parts(type, values, position, source, ref, meta));
    }

    /** A copy that was read at another place. */
    public final Fact withSource(@Nullable String place) {
        return type.make(new Parts(type, values, seq, place, ref, meta));
    }

    /** The fact's JSON object, as plain values. */
    public final Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(FactType.TYPE, type().name());
        values.addTo(json);
        if (ref != null) {
            json.put(FactType.REF, ref);
        }
        if (!meta().isEmpty()) {
            json.put(FactType.META, meta());
        }
        return Collections.unmodifiableMap(json);
    }

    /** The fact as one line of a journal, without the line end. */
    public final String toJson() {
        return Json.write(toMap());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Fact that
                        && seq() == that.seq()
                        && values.equals(that.values)
                        && Objects.equals(ref(), that.ref())
                        && meta().equals(that.meta()));
    }

    @Override
    public final int hashCode() {
        // Rules hash the facts that they group, and a position is far cheaper than a list of tests.
        return seq() == 0 ? values.hashCode() : Long.hashCode(seq());
    }

    @Override
    public final String toString() {
        return type().name() + (seq() == 0 ? "" : " #" + seq());
    }

    /**
     * Gathers the fields of a fact. Not thread-safe. A null or empty value leaves its field out.
     *
     * @param <F> the fact that it builds
     * @param <B> the builder itself
     */
    public abstract static class Builder<F extends Fact, B extends Builder<F, B>> {
        private final FactType type;
        private final Map<String, @Nullable Object> given = new LinkedHashMap<>();
        private @Nullable String source;

        Builder(FactType type) {
            this.type = type;
        }

        /** See {@link Fact#ref()}. */
        public final B ref(@Nullable String ref) {
            given.put(FactType.REF, ref);
            return self();
        }

        /** See {@link Fact#meta()}. Values are texts, numbers, booleans, lists and maps. */
        public final B meta(@Nullable Map<String, ?> meta) {
            given.put(FactType.META, meta);
            return self();
        }

        /** See {@link Fact#source()}. */
        public final B source(@Nullable String place) {
            source = place;
            return self();
        }

        /**
         * The fact.
         *
         * @throws dev.gatewright.errors.InputException if a required field is missing or a value is out of range; its
         *     place is the {@link #source(String) source}
         */
        @SuppressWarnings("unchecked") // Each builder passes its own fact's type.
        public final F build() {
            return (F) type.create(given, source);
        }

        final B set(Field field, @Nullable Object value) {
            given.put(field.name(), value);
            return self();
        }

        @SuppressWarnings("unchecked") // Every subclass names itself as B.
        private B self() {
            return (B) this;
        }
    }
}
