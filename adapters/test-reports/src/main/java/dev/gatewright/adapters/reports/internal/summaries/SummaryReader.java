package dev.gatewright.adapters.reports.internal.summaries;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers what one run of one runner prints. A subclass fills in the fields as it recognises lines. */
abstract class SummaryReader {
    private static final Pattern COUNT = Pattern.compile("(?<!\\d)(\\d++) ([a-z]+)");

    /** Few enough that no sum of them overflows. */
    private static final int MAX_DIGITS = 9;

    private static final long LARGEST_COUNT = 999_999_999;

    final Set<String> passedTests = new LinkedHashSet<>();
    final Set<String> failedTests = new LinkedHashSet<>();
    final List<String> unknownTargets = new ArrayList<>();
    final Map<String, Boolean> packages = new LinkedHashMap<>();

    /** How it stands if nothing failed. */
    Summary.State state = Summary.State.SILENT;

    /** Whether the run's last line has come, so that further lines are another run's. */
    boolean closed;

    /** Whether {@link #passed} is known. */
    boolean counted;

    long passed;
    long failed;
    long skipped;

    /** Files that failed to compile or load. They are not in {@link #failed}. */
    long unloaded;

    /** Takes a line without colours and without blanks at its end. */
    abstract void read(String line);

    /** The last word before a summary is made. {@code whole} says that no line of the output was dropped. */
    void settle(boolean whole) {}

    final Summary summary(boolean whole) {
        settle(whole);
        long failures = counted ? failed : Math.max(failed, failedTests.size());
        Summary.State outcome = state;
        if (failures > 0 || (unloaded > 0 && passed > 0)) {
            outcome = Summary.State.FAILED;
        } else if (unloaded > 0) {
            outcome = Summary.State.BROKEN;
        } else if (counted && passed == 0 && (state == Summary.State.PASSED || state == Summary.State.PASSED_SO_FAR)) {
            outcome = Summary.State.EMPTY;
        }
        return new Summary(
                outcome,
                counted || outcome == Summary.State.EMPTY ? Long.valueOf(passed) : null,
                failures + unloaded,
                skipped,
                counted && passedTests.size() == passed ? List.copyOf(passedTests) : List.of(),
                failedTests.size() <= failures ? List.copyOf(failedTests) : List.of(),
                unknownTargets,
                packages);
    }

    /** Notes a line that gives the counts of the whole run. */
    final void total(long passes, long failures, long skips) {
        passed = passes;
        failed = failures;
        skipped = skips;
        counted = true;
        state = state == Summary.State.MISDIRECTED && passes == 0 ? state : Summary.State.PASSED;
    }

    /** The sum of the numbers that stand before any of the words, as in "2 failed, 1 error". */
    static long count(String text, String... words) {
        long sum = 0;
        for (Matcher count = COUNT.matcher(text); count.find(); ) {
            sum += List.of(words).contains(count.group(2)) ? number(count.group(1)) : 0;
        }
        return sum;
    }

    /** A count of any length. One that is absurdly large stays large, and is never read as none. */
    static long number(String digits) {
        return digits.length() > MAX_DIGITS ? LARGEST_COUNT : Long.parseLong(digits);
    }

    /** Whether the pattern matches the start of the line. */
    static boolean starts(Pattern pattern, String line) {
        return pattern.matcher(line).lookingAt();
    }
}
