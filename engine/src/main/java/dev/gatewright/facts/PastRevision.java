package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a revision that was tested differs from the files before and after it. A state, by {@code revision}. */
public final class PastRevision extends Fact {
    private static final Field REVISION = Field.text("revision", "The revision.");
    private static final Field CHANGED_BEFORE = Field.of(
                    "changed_before", Field.Kind.TEXTS, "The files that the work had already changed by then.")
            .orElse(List.of());
    private static final Field CHANGED_AFTER = Field.of(
                    "changed_after", Field.Kind.TEXTS, "The files that have changed since.")
            .orElse(List.of());
    static final FactType FACT_TYPE = FactType.of(
                    "past_revision",
                    "How a revision that was tested differs from the files before and after it.",
                    PastRevision::new,
                    REVISION,
                    CHANGED_BEFORE,
                    CHANGED_AFTER)
            .keyedBy(REVISION);

    private PastRevision(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The revision. */
    public String revision() {
        return values.get(REVISION);
    }

    /** The files that the work had already changed by then. */
    public List<String> changedBefore() {
        return values.get(CHANGED_BEFORE);
    }

    /** The files that have changed since. */
    public List<String> changedAfter() {
        return values.get(CHANGED_AFTER);
    }

    /** Builds a {@link PastRevision}. */
    public static final class Builder extends Fact.Builder<PastRevision, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link PastRevision#revision()}. Required. */
        public Builder revision(String revision) {
            return set(REVISION, revision);
        }

        /** See {@link PastRevision#changedBefore()}. */
        public Builder changedBefore(@Nullable Collection<String> changedBefore) {
            return set(CHANGED_BEFORE, changedBefore);
        }

        /** See {@link PastRevision#changedAfter()}. */
        public Builder changedAfter(@Nullable Collection<String> changedAfter) {
            return set(CHANGED_AFTER, changedAfter);
        }
    }
}
