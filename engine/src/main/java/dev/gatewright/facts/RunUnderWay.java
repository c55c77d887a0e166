package dev.gatewright.facts;

/** A test or build command has started, and has not ended. An event, which is observed and never stored. */
public final class RunUnderWay extends Fact {
    private static final Field COMMAND = Field.text("command", "The command.");
    static final FactType FACT_TYPE = FactType.of(
            "run_under_way", "A test or build command has started, and has not ended.", RunUnderWay::new, COMMAND);

    private RunUnderWay(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The command. */
    public String command() {
        return values.get(COMMAND);
    }

    /** Builds a {@link RunUnderWay}. */
    public static final class Builder extends Fact.Builder<RunUnderWay, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link RunUnderWay#command()}. Required. */
        public Builder command(String command) {
            return set(COMMAND, command);
        }
    }
}
