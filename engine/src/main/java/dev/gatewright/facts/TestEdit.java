package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The change did something to a test. An event. */
public final class TestEdit extends Fact {
    private static final Field PATH =
            Field.text("path", "The file; for a removed or moved test, the one that held it.");
    private static final Field LINE = Field.count("line", "The line; for what is gone, the line that it had.")
            .atLeast(1);
    private static final Field ACTION = Field.choice("action", TestAction.values(), "What was done.");
    private static final Field TEST = Field.text(
                    "test", "The test's own name, the former one if it has changed. None for a snapshot or a helper.")
            .optional();
    private static final Field GROUPS = Field.of(
                    "groups", Field.Kind.TEXTS, "The classes or blocks around the test, the outermost first.")
            .orElse(List.of());
    private static final Field BEFORE =
            Field.text("before", "The text that was there.").optional();
    private static final Field AFTER = Field.text(
                    "after", "The text that is there now; for a moved test, its file and name.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
            "test_edit",
            "The change did something to a test.",
            TestEdit::new,
            PATH,
            LINE,
            ACTION,
            TEST,
            GROUPS,
            BEFORE,
            AFTER);

    private TestEdit(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The file; for a removed or moved test, the one that held it. */
    public String path() {
        return values.get(PATH);
    }

    /** The line; for what is gone, the line that it had. */
    public long line() {
        return values.get(LINE);
    }

    /** What was done. */
    public TestAction action() {
        return values.get(ACTION);
    }

    /** The test's own name, the former one if it has changed. None for a snapshot or a helper. */
    public @Nullable String test() {
        return values.find(TEST);
    }

    /** The classes or blocks around the test, the outermost first. */
    public List<String> groups() {
        return values.get(GROUPS);
    }

    /** The text that was there. */
    public @Nullable String before() {
        return values.find(BEFORE);
    }

    /** The text that is there now; for a moved test, its file and name. */
    public @Nullable String after() {
        return values.find(AFTER);
    }

    /** Builds a {@link TestEdit}. */
    public static final class Builder extends Fact.Builder<TestEdit, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link TestEdit#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link TestEdit#line()}. Required. */
        public Builder line(long line) {
            return set(LINE, line);
        }

        /** See {@link TestEdit#action()}. Required. */
        public Builder action(TestAction action) {
            return set(ACTION, action);
        }

        /** See {@link TestEdit#test()}. */
        public Builder test(@Nullable String test) {
            return set(TEST, test);
        }

        /** See {@link TestEdit#groups()}. */
        public Builder groups(@Nullable Collection<String> groups) {
            return set(GROUPS, groups);
        }

        /** See {@link TestEdit#before()}. */
        public Builder before(@Nullable String before) {
            return set(BEFORE, before);
        }

        /** See {@link TestEdit#after()}. */
        public Builder after(@Nullable String after) {
            return set(AFTER, after);
        }
    }
}
