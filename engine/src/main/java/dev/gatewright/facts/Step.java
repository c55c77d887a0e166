package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step of a plan, declared before it runs. A state, keyed by step. */
public final class Step extends Fact {
    private static final Field STEP = Field.text("step", "Its id.");
    private static final Field OUTPUTS = Field.of(
                    "outputs", Field.Kind.TEXTS, "The paths that it owes; one that ends in a separator is a directory.")
            .orElse(List.of());
    private static final Field DEPENDS_ON =
            Field.of("depends_on", Field.Kind.TEXTS, "The steps that it needs.").orElse(List.of());
    private static final Field MAX_ATTEMPTS =
            Field.count("max_attempts", "How often it may be tried.").atLeast(1).orElse(5L);
    static final FactType FACT_TYPE = FactType.of(
                    "step",
                    "A step of a plan, declared before it runs.",
                    Step::new,
                    STEP,
                    OUTPUTS,
                    DEPENDS_ON,
                    MAX_ATTEMPTS)
            .keyedBy(STEP);

    private Step(Parts parts) {
        super(parts);
        values.require(!outputs().contains(""), OUTPUTS, "has an empty path in `outputs`", "remove it");
        values.require(!dependsOn().contains(""), DEPENDS_ON, "has an empty id in `depends_on`", "remove it");
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its id. */
    public String step() {
        return values.get(STEP);
    }

    /** The paths that it owes; one that ends in a separator is a directory. */
    public List<String> outputs() {
        return values.get(OUTPUTS);
    }

    /** The steps that it needs. */
    public List<String> dependsOn() {
        return values.get(DEPENDS_ON);
    }

    /** How often it may be tried. */
    public long maxAttempts() {
        return values.get(MAX_ATTEMPTS);
    }

    /** Builds a {@link Step}. */
    public static final class Builder extends Fact.Builder<Step, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link Step#step()}. Required. */
        public Builder step(String step) {
            return set(STEP, step);
        }

        /** See {@link Step#outputs()}. */
        public Builder outputs(@Nullable Collection<String> outputs) {
            return set(OUTPUTS, outputs);
        }

        /** See {@link Step#dependsOn()}. */
        public Builder dependsOn(@Nullable Collection<String> dependsOn) {
            return set(DEPENDS_ON, dependsOn);
        }

        /** See {@link Step#maxAttempts()}. */
        public Builder maxAttempts(long maxAttempts) {
            return set(MAX_ATTEMPTS, maxAttempts);
        }
    }
}
