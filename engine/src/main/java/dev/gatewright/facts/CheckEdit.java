package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** The change made a check easier to pass. An event. */
public final class CheckEdit extends Fact {
    private static final Field PATH = Field.text("path", "The file.");
    private static final Field LINE = Field.count("line", "The line; for what is gone, the line that it had.")
            .atLeast(1);
    private static final Field ACTION = Field.choice("action", CheckAction.values(), "What was done.");
    private static final Field BEFORE =
            Field.text("before", "The text that was there.").optional();
    private static final Field AFTER =
            Field.text("after", "The text that is there now.").optional();
    static final FactType FACT_TYPE = FactType.of(
            "check_edit", "The change made a check easier to pass.", CheckEdit::new, PATH, LINE, ACTION, BEFORE, AFTER);

    private CheckEdit(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The file. */
    public String path() {
        return values.get(PATH);
    }

    /** The line; for what is gone, the line that it had. */
    public long line() {
        return values.get(LINE);
    }

    /** What was done. */
    public CheckAction action() {
        return values.get(ACTION);
    }

    /** The text that was there. */
    public @Nullable String before() {
        return values.find(BEFORE);
    }

    /** The text that is there now. */
    public @Nullable String after() {
        return values.find(AFTER);
    }

    /** Builds a {@link CheckEdit}. */
    public static final class Builder extends Fact.Builder<CheckEdit, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link CheckEdit#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link CheckEdit#line()}. Required. */
        public Builder line(long line) {
            return set(LINE, line);
        }

        /** See {@link CheckEdit#action()}. Required. */
        public Builder action(CheckAction action) {
            return set(ACTION, action);
        }

        /** See {@link CheckEdit#before()}. */
        public Builder before(@Nullable String before) {
            return set(BEFORE, before);
        }

        /** See {@link CheckEdit#after()}. */
        public Builder after(@Nullable String after) {
            return set(AFTER, after);
        }
    }
}
