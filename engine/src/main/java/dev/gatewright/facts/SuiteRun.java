package dev.gatewright.facts;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a test suite. An event. */
public final class SuiteRun extends Fact {
    private static final Field SUITE =
            Field.text("suite", "The name of the suite.").orElse("default");
    private static final Field PURPOSE =
            Field.choice("purpose", Purpose.values(), "Why it was run.").orElse(Purpose.DECLARED);
    private static final Field RAN = Field.of("ran", Field.Kind.FLAG, "False if the tests never started.")
            .orElse(true);
    private static final Field EXIT_CODE = Field.of("exit_code", Field.Kind.WHOLE, "The exit code of the command.")
            .optional();
    private static final Field SCOPE = Field.of(
                    "scope", Field.Kind.TEXTS, "The filters that narrowed it: more entries, fewer tests.")
            .orElse(List.of());
    private static final Field REVISION = Field.text("revision", "The revision of the workspace that it tested.")
            .optional();
    private static final Field PASSED = Field.count(
                    "passed", "How many tests passed; by default, the length of their list.")
            .optional();
    private static final Field FAILED = Field.count(
                    "failed", "How many tests failed; by default, the length of their list.")
            .optional();
    private static final Field SKIPPED =
            Field.count("skipped", "How many tests were skipped.").optional();
    private static final Field PASSED_TESTS = Field.of(
                    "passed_tests", Field.Kind.TEXTS, "The ids of the tests that passed.")
            .optional();
    private static final Field FAILED_TESTS = Field.of(
                    "failed_tests", Field.Kind.TEXTS, "The ids of the tests that failed.")
            .optional();
    private static final Field COMMAND =
            Field.text("command", "What to type to run it again.").optional();
    private static final Field SELECTION =
            Field.text("selection", "What narrowed it, as it was typed.").optional();
    private static final Field ENDED =
            Field.choice("ended", RunEnd.values(), "How the command ended.").optional();
    private static final Field STARTED_AT =
            Field.of("started_at", Field.Kind.TIME, "When it began.").optional();
    private static final Field ENDED_AT =
            Field.of("ended_at", Field.Kind.TIME, "When it ended.").optional();
    private static final Field PROBLEMS = Field.of(
                    "problems",
                    Field.Kind.TEXTS,
                    "The failures in `failed` that are no test's, such as a file that did not load.")
            .optional();
    private static final Field EMPTY_PARTS = Field.count(
                    "empty_parts", "How many of the several suites that it started ran no test.")
            .optional();
    static final FactType FACT_TYPE = FactType.of(
            "suite_run",
            "One run of a test suite.",
            SuiteRun::new,
            SUITE,
            PURPOSE,
            RAN,
            EXIT_CODE,
            SCOPE,
            REVISION,
            PASSED,
            FAILED,
            SKIPPED,
            PASSED_TESTS,
            FAILED_TESTS,
            COMMAND,
            SELECTION,
            ENDED,
            STARTED_AT,
            ENDED_AT,
            PROBLEMS,
            EMPTY_PARTS);

    private SuiteRun(Parts parts) {
        super(parts);
        values.require(
                !ran() || exitCode() != null || failed() != null,
                EXIT_CODE,
                "ran, but does not say how it ended",
                "give it `exit_code` or `failed`");
        values.require(
                skipped() == null || passed() != null,
                SKIPPED,
                "has `skipped` without `passed`",
                "give it `passed` too");
    }

    /** Starts a fact of this type. */
    public static Builder builder() {
        return new Builder();
    }

    /** The name of the suite. */
    public String suite() {
        return values.get(SUITE);
    }

    /** Why it was run. */
    public Purpose purpose() {
        return values.get(PURPOSE);
    }

    /** False if the tests never started. */
    public boolean ran() {
        return values.get(RAN);
    }

    /** The exit code of the command. */
    public @Nullable Long exitCode() {
        return values.find(EXIT_CODE);
    }

    /** The filters that narrowed it: more entries, fewer tests. */
    public List<String> scope() {
        return values.get(SCOPE);
    }

    /** The revision of the workspace that it tested. */
    public @Nullable String revision() {
        return values.find(REVISION);
    }

    /** How many tests passed; by default, the length of their list. */
    public @Nullable Long passed() {
        return countOr(PASSED, passedTests());
    }

    /** How many tests failed; by default, the length of their list. */
    public @Nullable Long failed() {
        return countOr(FAILED, failedTests());
    }

    /** How many tests were skipped. */
    public @Nullable Long skipped() {
        return values.find(SKIPPED);
    }

    /** The ids of the tests that passed. */
    public @Nullable List<String> passedTests() {
        return values.find(PASSED_TESTS);
    }

    /** The ids of the tests that failed. */
    public @Nullable List<String> failedTests() {
        return values.find(FAILED_TESTS);
    }

    /** What to type to run it again. */
    public @Nullable String command() {
        return values.find(COMMAND);
    }

    /** What narrowed it, as it was typed. */
    public @Nullable String selection() {
        return values.find(SELECTION);
    }

    /** How the command ended. */
    public @Nullable RunEnd ended() {
        return values.find(ENDED);
    }

    /** When it began. */
    public @Nullable Instant startedAt() {
        return values.find(STARTED_AT);
    }

    /** When it ended. */
    public @Nullable Instant endedAt() {
        return values.find(ENDED_AT);
    }

    /** The failures in `failed` that are no test's, such as a file that did not load. */
    public @Nullable List<String> problems() {
        return values.find(PROBLEMS);
    }

    /** How many of the several suites that it started ran no test. */
    public @Nullable Long emptyParts() {
        return values.find(EMPTY_PARTS);
    }

    private @Nullable Long countOr(Field count, @Nullable List<String> ids) {
        return values.has(count) || ids == null ? values.find(count) : Long.valueOf(ids.size());
    }

    /** Builds a {@link SuiteRun}. */
    public static final class Builder extends Fact.Builder<SuiteRun, Builder> {
        private Builder() {
            super(FACT_TYPE);
        }

        /** See {@link SuiteRun#suite()}. */
        public Builder suite(@Nullable String suite) {
            return set(SUITE, suite);
        }

        /** See {@link SuiteRun#purpose()}. */
        public Builder purpose(@Nullable Purpose purpose) {
            return set(PURPOSE, purpose);
        }

        /** See {@link SuiteRun#ran()}. */
        public Builder ran(boolean ran) {
            return set(RAN, ran);
        }

        /** See {@link SuiteRun#exitCode()}. */
        public Builder exitCode(long exitCode) {
            return set(EXIT_CODE, exitCode);
        }

        /** See {@link SuiteRun#exitCode()}. */
        public Builder exitCode(@Nullable Long exitCode) {
            return set(EXIT_CODE, exitCode);
        }

        /** See {@link SuiteRun#scope()}. */
        public Builder scope(@Nullable Collection<String> scope) {
            return set(SCOPE, scope);
        }

        /** See {@link SuiteRun#revision()}. */
        public Builder revision(@Nullable String revision) {
            return set(REVISION, revision);
        }

        /** See {@link SuiteRun#passed()}. */
        public Builder passed(long passed) {
            return set(PASSED, passed);
        }

        /** See {@link SuiteRun#passed()}. */
        public Builder passed(@Nullable Long passed) {
            return set(PASSED, passed);
        }

        /** See {@link SuiteRun#failed()}. */
        public Builder failed(long failed) {
            return set(FAILED, failed);
        }

        /** See {@link SuiteRun#failed()}. */
        public Builder failed(@Nullable Long failed) {
            return set(FAILED, failed);
        }

        /** See {@link SuiteRun#skipped()}. */
        public Builder skipped(long skipped) {
            return set(SKIPPED, skipped);
        }

        /** See {@link SuiteRun#skipped()}. */
        public Builder skipped(@Nullable Long skipped) {
            return set(SKIPPED, skipped);
        }

        /** See {@link SuiteRun#passedTests()}. */
        public Builder passedTests(@Nullable Collection<String> passedTests) {
            return set(PASSED_TESTS, passedTests);
        }

        /** See {@link SuiteRun#failedTests()}. */
        public Builder failedTests(@Nullable Collection<String> failedTests) {
            return set(FAILED_TESTS, failedTests);
        }

        /** See {@link SuiteRun#command()}. */
        public Builder command(@Nullable String command) {
            return set(COMMAND, command);
        }

        /** See {@link SuiteRun#selection()}. */
        public Builder selection(@Nullable String selection) {
            return set(SELECTION, selection);
        }

        /** See {@link SuiteRun#ended()}. */
        public Builder ended(@Nullable RunEnd ended) {
            return set(ENDED, ended);
        }

        /** See {@link SuiteRun#startedAt()}. */
        public Builder startedAt(@Nullable Instant startedAt) {
            return set(STARTED_AT, startedAt);
        }

        /** See {@link SuiteRun#endedAt()}. */
        public Builder endedAt(@Nullable Instant endedAt) {
            return set(ENDED_AT, endedAt);
        }

        /** See {@link SuiteRun#problems()}. */
        public Builder problems(@Nullable Collection<String> problems) {
            return set(PROBLEMS, problems);
        }

        /** See {@link SuiteRun#emptyParts()}. */
        public Builder emptyParts(long emptyParts) {
            return set(EMPTY_PARTS, emptyParts);
        }
    }
}
