package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** A person accepts one content of a protected file. An event. */
public final class FileApproval extends Fact {
    private static final Field PATH = Field.text("path", "Its path in the project.");
    private static final Field CONTENT = Field.text("content", "A hash of what it held, or `deleted`.");
    private static final Field BY = Field.text("by", "Who accepts it.");
    private static final Field REASON = Field.text("reason", "Why.").optional();
    static final FactType FACT_TYPE = FactType.of(
            "file_approval",
            "A person accepts one content of a protected file.",
            FileApproval::new,
            PATH,
            CONTENT,
            BY,
            REASON);

    private FileApproval(Parts parts) {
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

    /** A hash of what it held, or `deleted`. */
    public String content() {
        return values.get(CONTENT);
    }

    /** Who accepts it. */
    public String by() {
        return values.get(BY);
    }

    /** Why. */
    public @Nullable String reason() {
        return values.find(REASON);
    }

    /** Builds a {@link FileApproval}. */
    public static final class Builder extends Fact.Builder<FileApproval, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link FileApproval#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link FileApproval#content()}. Required. */
        public Builder content(String content) {
            return set(CONTENT, content);
        }

        /** See {@link FileApproval#by()}. Required. */
        public Builder by(String by) {
            return set(BY, by);
        }

        /** See {@link FileApproval#reason()}. */
        public Builder reason(@Nullable String reason) {
            return set(REASON, reason);
        }
    }
}
