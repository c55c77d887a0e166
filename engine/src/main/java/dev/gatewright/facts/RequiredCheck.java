package dev.gatewright.facts;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check that a change to some paths owes. A state, by {@code name}. */
public final class RequiredCheck extends Fact {
    private static final Field NAME = Field.text("name", "Its name in the config.");
    private static final Field COMMAND = Field.text("command", "What runs it.");
    private static final Field PARTS = Field.count("parts", "How many test or build commands that holds.")
            .atLeast(1)
            .orElse(1L);
    private static final Field FULL = Field.of(
                    "full", Field.Kind.FLAG, "True if a run of only a part of it is not enough.")
            .orElse(false);
    private static final Field FILES = Field.of(
                    "files",
                    Field.Kind.TEXTS,
                    "The files under its paths, among those that `file_change` and `past_revision` facts name.")
            .orElse(List.of());
    static final FactType FACT_TYPE = FactType.of(
                    "required_check",
                    "A check that a change to some paths owes.",
                    RequiredCheck::new,
                    NAME,
                    COMMAND,
                    PARTS,
                    FULL,
                    FILES)
            .keyedBy(NAME);

    private RequiredCheck(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its name in the config. */
    public String name() {
        return values.get(NAME);
    }

    /** What runs it. */
    public String command() {
        return values.get(COMMAND);
    }

    /** How many test or build commands that holds. */
    public long parts() {
        return values.get(PARTS);
    }

    /** True if a run of only a part of it is not enough. */
    public boolean full() {
        return values.get(FULL);
    }

    /** The files under its paths, among those that `file_change` and `past_revision` facts name. */
    public List<String> files() {
        return values.get(FILES);
    }

    /** Builds a {@link RequiredCheck}. */
    public static final class Builder extends Fact.Builder<RequiredCheck, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link RequiredCheck#name()}. Required. */
        public Builder name(String name) {
            return set(NAME, name);
        }

        /** See {@link RequiredCheck#command()}. Required. */
        public Builder command(String command) {
            return set(COMMAND, command);
        }

        /** See {@link RequiredCheck#parts()}. */
        public Builder parts(long parts) {
            return set(PARTS, parts);
        }

        /** See {@link RequiredCheck#full()}. */
        public Builder full(boolean full) {
            return set(FULL, full);
        }

        /** See {@link RequiredCheck#files()}. */
        public Builder files(@Nullable Collection<String> files) {
            return set(FILES, files);
        }
    }
}
