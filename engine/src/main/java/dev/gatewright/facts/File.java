package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** A file in the workspace. A state, keyed by path. */
public final class File extends Fact {
    private static final Field PATH = Field.of("path", Field.Kind.PATH, "Where it lies.");
    private static final Field EXISTS =
            Field.of("exists", Field.Kind.FLAG, "False if it is not there.").orElse(true);
    private static final Field BYTES =
            Field.count("bytes", "Its size; required if it exists.").optional();
    private static final Field RECORDS = Field.count(
                    "records", "How many records it has, without headers and comments.")
            .optional();
    private static final Field LINES = Field.count(
                    "lines", "How many lines it has, without blanks, headings and stand-ins.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "file", "A file in the workspace.", File::new, PATH, EXISTS, BYTES, RECORDS, LINES)
            .keyedBy(PATH);

    private File(Parts parts) {
        super(parts);
        values.require(
                !exists() || bytes() != null, BYTES, "exists, but has no `bytes`", "give its size, or `exists: false`");
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Where it lies. Folded. */
    public String path() {
        return values.get(PATH);
    }

    /** False if it is not there. */
    public boolean exists() {
        return values.get(EXISTS);
    }

    /** Its size; required if it exists. */
    public @Nullable Long bytes() {
        return values.find(BYTES);
    }

    /** How many records it has, without headers and comments. */
    public @Nullable Long records() {
        return values.find(RECORDS);
    }

    /** How many lines it has, without blanks, headings and stand-ins. */
    public @Nullable Long lines() {
        return values.find(LINES);
    }

    /** Builds a {@link File}. */
    public static final class Builder extends Fact.Builder<File, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link File#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link File#exists()}. */
        public Builder exists(boolean exists) {
            return set(EXISTS, exists);
        }

        /** See {@link File#bytes()}. */
        public Builder bytes(long bytes) {
            return set(BYTES, bytes);
        }

        /** See {@link File#bytes()}. */
        public Builder bytes(@Nullable Long bytes) {
            return set(BYTES, bytes);
        }

        /** See {@link File#records()}. */
        public Builder records(long records) {
            return set(RECORDS, records);
        }

        /** See {@link File#records()}. */
        public Builder records(@Nullable Long records) {
            return set(RECORDS, records);
        }

        /** See {@link File#lines()}. */
        public Builder lines(long lines) {
            return set(LINES, lines);
        }

        /** See {@link File#lines()}. */
        public Builder lines(@Nullable Long lines) {
            return set(LINES, lines);
        }
    }
}
