package dev.gatewright.facts;

/** The files were compared with an earlier state, and the `file_change` facts are all that differs. A state: there is one. */
public final class ChangeBase extends Fact {
    private static final Field NAME =
            Field.text("name", "The earlier state in words, such as `the start of ticket-7` or `origin/main`.");
    static final FactType FACT_TYPE = FactType.of(
                    "change_base",
                    "The files were compared with an earlier state, and the `file_change` facts are all that differs.",
                    ChangeBase::new,
                    NAME)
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

    /** Builds a {@link ChangeBase}. */
    public static final class Builder extends Fact.Builder<ChangeBase, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link ChangeBase#name()}. Required. */
        public Builder name(String name) {
            return set(NAME, name);
        }
    }
}
