package dev.gatewright.facts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A file that could be a session's result. A state, keyed by session and path. */
public final class Artifact extends Fact {
    private static final Field SESSION = Field.text("session", "The session that it could belong to.");
    private static final Field PATH = Field.of("path", Field.Kind.PATH, "Where it lies.");
    private static final Field MODIFIED_AT = Field.of("modified_at", Field.Kind.TIME, "When it was last written.");
    private static final Field STATUS =
            Field.of("status", Field.Kind.NAME, "The status that it states, such as done or blocked.");
    private static final Field MARKED = Field.of("marked", Field.Kind.FLAG, "Whether it has the marker of a result.")
            .orElse(true);
    private static final Field LOCATION =
            Field.choice("location", Location.values(), "Who can write there.").orElse(Location.SHARED);
    private static final Field STORY =
            Field.text("story", "The story that it is about.").optional();
    private static final Field SUMMARY_STATUS = Field.of(
                    "summary_status", Field.Kind.NAME, "The status that its closing summary states, if it states two.")
            .optional();
    private static final Field UNCHANGED = Field.of(
                    "unchanged", Field.Kind.FLAG, "Whether its content is as it was at the launch.")
            .optional();
    private static final Field UNREAD = Field.of(
                    "unread", Field.Kind.FLAG, "Whether the run's own record says that it was not read as the result.")
            .optional();
    private static final Field OWED = Field.of(
                    "owed", Field.Kind.FLAG, "Whether it is named for the session or its story.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "artifact",
                    "A file that could be a session's result.",
                    Artifact::new,
                    SESSION,
                    PATH,
                    MODIFIED_AT,
                    STATUS,
                    MARKED,
                    LOCATION,
                    STORY,
                    SUMMARY_STATUS,
                    UNCHANGED,
                    UNREAD,
                    OWED)
            .keyedBy(SESSION, PATH);

    private Artifact(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The session that it could belong to. */
    public String session() {
        return values.get(SESSION);
    }

    /** Where it lies. Folded. */
    public String path() {
        return values.get(PATH);
    }

    /** When it was last written. */
    public Instant modifiedAt() {
        return values.get(MODIFIED_AT);
    }

    /** The status that it states, such as done or blocked. In lower case, with {@code _} for {@code -}. */
    public String status() {
        return values.get(STATUS);
    }

    /** Whether it has the marker of a result. */
    public boolean marked() {
        return values.get(MARKED);
    }

    /** Who can write there. */
    public Location location() {
        return values.get(LOCATION);
    }

    /** The story that it is about. */
    public @Nullable String story() {
        return values.find(STORY);
    }

    /** The status that its closing summary states, if it states two. In lower case, with {@code _} for {@code -}. */
    public @Nullable String summaryStatus() {
        return values.find(SUMMARY_STATUS);
    }

    /** Whether its content is as it was at the launch. */
    public boolean unchanged() {
        return Boolean.TRUE.equals(values.find(UNCHANGED));
    }

    /** Whether the run's own record says that it was not read as the result. */
    public boolean unread() {
        return Boolean.TRUE.equals(values.find(UNREAD));
    }

    /** Whether it is named for the session or its story. */
    public boolean owed() {
        return Boolean.TRUE.equals(values.find(OWED));
    }

    /** Builds an {@link Artifact}. */
    public static final class Builder extends Fact.Builder<Artifact, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Artifact#session()}. Required. */
        public Builder session(String session) {
            return set(SESSION, session);
        }

        /** See {@link Artifact#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link Artifact#modifiedAt()}. Required. */
        public Builder modifiedAt(Instant modifiedAt) {
            return set(MODIFIED_AT, modifiedAt);
        }

        /** See {@link Artifact#status()}. Required. */
        public Builder status(String status) {
            return set(STATUS, status);
        }

        /** See {@link Artifact#marked()}. */
        public Builder marked(boolean marked) {
            return set(MARKED, marked);
        }

        /** See {@link Artifact#location()}. */
        public Builder location(@Nullable Location location) {
            return set(LOCATION, location);
        }

        /** See {@link Artifact#story()}. */
        public Builder story(@Nullable String story) {
            return set(STORY, story);
        }

        /** See {@link Artifact#summaryStatus()}. */
        public Builder summaryStatus(@Nullable String summaryStatus) {
            return set(SUMMARY_STATUS, summaryStatus);
        }

        /** See {@link Artifact#unchanged()}. */
        public Builder unchanged(boolean unchanged) {
            return set(UNCHANGED, unchanged ? true : null);
        }

        /** See {@link Artifact#unread()}. */
        public Builder unread(boolean unread) {
            return set(UNREAD, unread ? true : null);
        }

        /** See {@link Artifact#owed()}. */
        public Builder owed(boolean owed) {
            return set(OWED, owed ? true : null);
        }
    }
}
