package dev.gatewright.adapters.reports.files;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** One {@code testcase} element, and what its dialect means by it. */
final class JUnitCase {
    private static final Set<String> SKIPPED_STATUSES =
            Set.of("disabled", "notrun", "skipped", "skip", "ignored", "pending");
    private static final Set<String> FAILED_STATUSES = Set.of("fail", "failed", "failure", "error");

    /** The cases that Go's converters, JUnit, Gradle, unittest and Mocha make up for a failure that is no test's. */
    private static final Pattern MADE_UP_NAME = Pattern.compile("\\[(?:build|setup) failed]|Failure|TestMain"
            + "|initializationError|executionError|classMethod|(?:setUp|tearDown)(?:Class|Module)\\b.*"
            + "|.*\"(?:before|after) (?:all|each)\" hook.*");

    private static final Set<String> MADE_UP_CLASSES =
            Set.of("Test suite failed to run", "unittest.loader._FailedTest");
    private static final Set<String> PYTEST_MESSAGES = Set.of("collection failure", "internal error");
    private static final String NODE_CLASS = "test";

    private final String suite;
    private final String className;
    private final String name;
    private boolean failed;
    private boolean skipped;
    private boolean toDo;
    private boolean failedToLoad;

    JUnitCase(String suite, String className, String name, String status) {
        this.suite = suite;
        this.className = className;
        this.name = name;
        failed = FAILED_STATUSES.contains(status.toLowerCase(Locale.ROOT));
        skipped = SKIPPED_STATUSES.contains(status.toLowerCase(Locale.ROOT));
    }

    void fail(String message) {
        failed = true;
        failedToLoad |= PYTEST_MESSAGES.contains(message);
    }

    void skip(String type) {
        skipped = true;
        toDo |= type.equals("todo");
    }

    TestResults.Outcome outcome() {
        if (failed && !toDo) {
            return TestResults.Outcome.FAILED;
        }
        return skipped ? TestResults.Outcome.SKIPPED : TestResults.Outcome.PASSED;
    }

    /** Empty if it is no real test. The suite's name serves only where there is no class, since some hold a time. */
    String id() {
        if (name.isEmpty() || (failed && isMadeUp())) {
            return "";
        }
        String owner = className.isEmpty() || className.equals(NODE_CLASS) ? suite : className;
        return owner.isEmpty() || owner.equals(name) ? name : owner + "::" + name;
    }

    private boolean isMadeUp() {
        return failedToLoad
                || MADE_UP_CLASSES.contains(className)
                || MADE_UP_NAME.matcher(name).matches()
                || isNamedAfterItsFile();
    }

    /** As node:test, Vitest and Surefire name the case for a file or class that did not load. */
    private boolean isNamedAfterItsFile() {
        if (name.matches(".*\\.[cm]?[jt]sx?")) {
            return name.equals(className) || (className.equals(NODE_CLASS) && suite.isEmpty());
        }
        return name.equals(className) && name.equals(suite);
    }
}
