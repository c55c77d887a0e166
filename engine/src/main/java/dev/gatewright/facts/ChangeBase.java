package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files were compared with an earlier state, and the `file_change` facts are all that differs. A state: there is one. */
public final class ChangeBase extends Fact {
    private static final Field NAME =
            Field.text("name", "The earlier state in words, such as `the start of ticket-7` or `origin/main`.");
    private static final Field OVERRULED = Field.of(
                    "overruled",
                    Field.Kind.TEXTS,
                    "The changed files of the config and the gates, of which the earlier versions are in force.")
            .orElse(List.of());
    static final FactType FACT_TYPE = FactType.of(
                    "change_base",
                    "The files were compared with an earlier state, and the `file_change` facts are all that differs.",
                    ChangeBase::new,
                    NAME,
                    OVERRULED)
            .keyedBy();

    private ChangeBase(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The earlier state in words, such as `the start of ticket-7` or `origin/main`. */
    public String name() {
        return values.get(NAME);
    }

    /** The changed files of the config and the gates, of which the earlier versions are in force. */
    public List<String> overruled() {
        return values.get(OVERRULED);
    }

    /** Builds a {@link ChangeBase}. */
    public static final class Builder extends Fact.Builder<ChangeBase, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link ChangeBase#name()}. Required. */
        public Builder name(String name) {
            return set(NAME, name);
        }

        /** See {@link ChangeBase#overruled()}. */
        public Builder overruled(@Nullable Collection<String> overruled) {
            return set(OVERRULED, overruled);
        }
    }
}
