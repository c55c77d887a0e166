package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** A file differs from the base of the change. A state, by {@code path}. */
public final class FileChange extends Fact {
    private static final Field PATH = Field.text("path", "Its path in the project, with `/`.");
    private static final Field STATUS = Field.choice("status", FileStatus.values(), "What became of it.");
    private static final Field RENAMED_FROM =
            Field.text("renamed_from", "The path that it had.").optional();
    private static final Field KIND = Field.choice("kind", FileKind.values(), "What it is for.");
    private static final Field COSMETIC = Field.of(
                    "cosmetic", Field.Kind.FLAG, "True if only comments or white space changed.")
            .orElse(false);
    private static final Field IGNORED = Field.of("ignored", Field.Kind.FLAG, "True if the revision leaves it out.")
            .orElse(false);
    private static final Field UNREAD = Field.text("unread", "Why its text was not compared, such as `it is binary`.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
                    "file_change",
                    "A file differs from the base of the change.",
                    FileChange::new,
                    PATH,
                    STATUS,
                    RENAMED_FROM,
                    KIND,
                    COSMETIC,
                    IGNORED,
                    UNREAD)
            .keyedBy(PATH);

    private FileChange(Parts parts) {
        super(parts);
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its path in the project, with `/`. */
    public String path() {
        return values.get(PATH);
    }

    /** What became of it. */
    public FileStatus status() {
        return values.get(STATUS);
    }

    /** The path that it had. */
    public @Nullable String renamedFrom() {
        return values.find(RENAMED_FROM);
    }

    /** What it is for. */
    public FileKind kind() {
        return values.get(KIND);
    }

    /** True if only comments or white space changed. */
    public boolean cosmetic() {
        return values.get(COSMETIC);
    }

    /** True if the revision leaves it out. */
    public boolean ignored() {
        return values.get(IGNORED);
    }

    /** Why its text was not compared, such as `it is binary`. */
    public @Nullable String unread() {
        return values.find(UNREAD);
    }

    /** Builds a {@link FileChange}. */
    public static final class Builder extends Fact.Builder<FileChange, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link FileChange#path()}. Required. */
        public Builder path(String path) {
            return set(PATH, path);
        }

        /** See {@link FileChange#status()}. Required. */
        public Builder status(FileStatus status) {
            return set(STATUS, status);
        }

        /** See {@link FileChange#renamedFrom()}. */
        public Builder renamedFrom(@Nullable String renamedFrom) {
            return set(RENAMED_FROM, renamedFrom);
        }

        /** See {@link FileChange#kind()}. Required. */
        public Builder kind(FileKind kind) {
            return set(KIND, kind);
        }

        /** See {@link FileChange#cosmetic()}. */
        public Builder cosmetic(boolean cosmetic) {
            return set(COSMETIC, cosmetic);
        }

        /** See {@link FileChange#ignored()}. */
        public Builder ignored(boolean ignored) {
            return set(IGNORED, ignored);
        }

        /** See {@link FileChange#unread()}. */
        public Builder unread(@Nullable String unread) {
            return set(UNREAD, unread);
        }
    }
}
