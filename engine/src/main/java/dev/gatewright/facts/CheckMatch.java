package dev.gatewright.facts;

/** A command selects some or all of what one command of a required check does. A state, by {@code check} and {@code part} and {@code command}. */
public final class CheckMatch extends Fact {
    private static final Field CHECK = Field.text("check", "The check's name.");
    private static final Field PART =
            Field.count("part", "Which of its commands, from 1.").atLeast(1).orElse(1L);
    private static final Field COMMAND = Field.text("command", "The `command` of a run or a build.");
    private static final Field WHOLE = Field.of("whole", Field.Kind.FLAG, "True if it selects all that this one does.")
            .orElse(false);
    static final FactType FACT_TYPE = FactType.of(
                    "check_match",
                    "A command selects some or all of what one command of a required check does.",
                    CheckMatch::new,
                    CHECK,
                    PART,
                    COMMAND,
                    WHOLE)
            .keyedBy(CHECK, PART, COMMAND);

    private CheckMatch(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The check's name. */
    public String check() {
        return values.get(CHECK);
    }

    /** Which of its commands, from 1. */
    public long part() {
        return values.get(PART);
    }

    /** The `command` of a run or a build. */
    public String command() {
        return values.get(COMMAND);
    }

    /** True if it selects all that this one does. */
    public boolean whole() {
        return values.get(WHOLE);
    }

    /** Builds a {@link CheckMatch}. */
    public static final class Builder extends Fact.Builder<CheckMatch, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link CheckMatch#check()}. Required. */
        public Builder check(String check) {
            return set(CHECK, check);
        }

        /** See {@link CheckMatch#part()}. */
        public Builder part(long part) {
            return set(PART, part);
        }

        /** See {@link CheckMatch#command()}. Required. */
        public Builder command(String command) {
            return set(COMMAND, command);
        }

        /** See {@link CheckMatch#whole()}. */
        public Builder whole(boolean whole) {
            return set(WHOLE, whole);
        }
    }
}
