package dev.gatewright.facts;

/** The change touches a file that needs a person's approval. A state, by {@code path}. */
public final class ProtectedFile extends Fact {
    private static final Field PATH = Field.text("path", "Its path in the project.");
    private static final Field CONTENT = Field.text("content", "A hash of what it holds now, or `deleted`.");
    static final FactType FACT_TYPE = FactType.of(
                    "protected_file",
                    "The change touches a file that needs a person's approval.",
                    ProtectedFile::new,
                    PATH,
                    CONTENT)
            .keyedBy(PATH);

    private ProtectedFile(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its path in the project. */
    public String path() {
        return values.get(PATH);
    }

    /** A hash of what it holds now, or `deleted`. */
    public String content() {
        return values.get(CONTENT);
    }

    /** Builds a {@link ProtectedFile}. */
    public static final class Builder extends Fact.Builder<ProtectedFile, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link ProtectedFile#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link ProtectedFile#content()}. Required. */
        public Builder content(String content) {
            return set(CONTENT, content);
        }
    }
}
