package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;

/** One selection of tests or files contains another, though their scopes do not show it. An event. */
public final class Containment extends Fact {
    private static final Field OUTER =
            Field.of("outer", Field.Kind.TEXTS, "The scope of the selection that contains the other.");
    private static final Field INNER =
            Field.of("inner", Field.Kind.TEXTS, "The scope of the selection that is contained.");
    private static final Field PART = Field.count("part", "Which part of the inner selection is contained, from 1.")
            .orElse(1L);
    private static final Field PARTS = Field.count(
                    "parts", "How many parts the inner selection has, such as one for each file.")
            .orElse(1L);
    private static final Field CODE_ONLY = Field.of(
                    "code_only",
                    Field.Kind.FLAG,
                    "True if the outer one loads all the inner one's code, but may leave out some of its tests.")
            .orElse(false);
    static final FactType FACT_TYPE = FactType.of(
            "containment",
            "One selection contains another, though their scopes do not show it.",
            Containment::new,
            OUTER,
            INNER,
            PART,
            PARTS,
            CODE_ONLY);

    private Containment(Parts parts) {
        super(parts);
        values.require(
                part() >= 1 && part() <= parts(),
                PART,
                "has a `part` that is not among its `parts`",
                "count it from 1");
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The scope of the selection that contains the other. */
    public List<String> outer() {
        return values.get(OUTER);
    }

    /** The scope of the selection that is contained. */
    public List<String> inner() {
        return values.get(INNER);
    }

    /** Which part of the inner selection is contained, from 1. */
    public long part() {
        return values.get(PART);
    }

    /** How many parts the inner selection has, such as one for each file. */
    public long parts() {
        return values.get(PARTS);
    }

    /** True if the outer one loads all the inner one's code, but may leave out some of its tests. */
    public boolean codeOnly() {
        return values.get(CODE_ONLY);
    }

    /** Builds a {@link Containment}. */
    public static final class Builder extends Fact.Builder<Containment, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Containment#outer()}. Required. */
        public Builder outer(Collection<String> outer) {
            return set(OUTER, outer);
        }

        /** See {@link Containment#inner()}. Required. */
        public Builder inner(Collection<String> inner) {
            return set(INNER, inner);
        }

        /** See {@link Containment#part()}. */
        public Builder part(long part) {
            return set(PART, part);
        }

        /** See {@link Containment#parts()}. */
        public Builder parts(long parts) {
            return set(PARTS, parts);
        }

        /** See {@link Containment#codeOnly()}. */
        public Builder codeOnly(boolean codeOnly) {
            return set(CODE_ONLY, codeOnly);
        }
    }
}
