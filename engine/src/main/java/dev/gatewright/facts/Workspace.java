package dev.gatewright.facts;

/** The files as they are now. A state: there is one. */
public final class Workspace extends Fact {
    private static final Field REVISION = Field.text("revision", "A hash of their content.");
    static final FactType FACT_TYPE = FactType.of("workspace", "The files as they are now.", Workspace::new, REVISION)
            .keyedBy();

    private Workspace(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** A hash of their content. */
    public String revision() {
        return values.get(REVISION);
    }

    /** Builds a {@link Workspace}. */
    public static final class Builder extends Fact.Builder<Workspace, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Workspace#revision()}. Required. */
        public Builder revision(String revision) {
            return set(REVISION, revision);
        }
    }
}
