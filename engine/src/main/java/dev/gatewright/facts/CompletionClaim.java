package dev.gatewright.facts;

/** The run says that all its work is done. An event. */
public final class CompletionClaim extends Fact {

    static final FactType FACT_TYPE =
            FactType.of("completion_claim", "The run says that all its work is done.", CompletionClaim::new);

    private CompletionClaim(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link CompletionClaim}. */
    public static final class Builder extends Fact.Builder<CompletionClaim, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }
    }
}
