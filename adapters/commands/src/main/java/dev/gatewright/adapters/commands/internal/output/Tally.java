package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.LinePattern;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Printing;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of one runner printed. */
public final class Tally {
    /** Few enough that no sum of them overflows. */
    private static final int MAX_DIGITS = 9;

    private static final long MAX_COUNT = 999_999_999;
    private static final Set<Meaning> NOT_A_RESULT =
            EnumSet.of(Meaning.LOAD_FAILURE, Meaning.NOT_A_TEST, Meaning.FALSE_PASS, Meaning.SKIPPED_TEST);
    private static final Set<Meaning> RECAPS = EnumSet.of(Meaning.FAILED_TEST, Meaning.FAILURE, Meaning.STOPPED_EARLY);

    final Set<Meaning> said = EnumSet.noneOf(Meaning.class);
    final TestNames names;
    final BuildErrorList errors = new BuildErrorList();
    final Set<String> loadFailures = new LinkedHashSet<>();
    final Set<String> unknownTargets = new LinkedHashSet<>();
    final Set<String> problems = new LinkedHashSet<>();
    /** Parts such as go's packages, each with whether it failed. */
    final Map<String, Boolean> parts = new LinkedHashMap<>();

    final boolean prefixed;
    private final Runner runner;
    private final String task;
    private final Map<Printing.Count, Long> counts = new EnumMap<>(Printing.Count.class);
    private final Set<String> falsePasses = new HashSet<>();
    private boolean distinctive;
    private boolean closed;
    /** How many runs have started and not ended: more than one where a test prints a whole run. */
    private int depth;

    private long skippedLines;
    String failureLine = "";

    Tally(Runner runner, String task, boolean prefixed) {
        this.runner = runner;
        this.task = task;
        this.prefixed = prefixed;
        this.names = new TestNames(runner.printing().testId());
    }

    public Runner runner() {
        return runner;
    }

    /** The task whose output it is, or empty if that is unknown. */
    public String task() {
        return task;
    }

    /** Whether a line is still this run's. Some runners list their failures, or refuse a path, after their last line. */
    boolean takes(List<LinePattern.Match> line) {
        return !closed
                || line.stream()
                        .allMatch(match -> match.pattern().meaning() == Meaning.REFUSAL
                                || (RECAPS.contains(match.pattern().meaning()) && isRecap(match)));
    }

    private boolean isRecap(LinePattern.Match match) {
        return count(Printing.Count.FAILED) > names.failures()
                || (count(Printing.Count.FAILED) > 0
                        && (match.pattern().meaning() != Meaning.FAILED_TEST || names.hasFailed(match)));
    }

    /** Takes all that one line says. */
    void read(List<LinePattern.Match> line) {
        Set<Meaning> meanings = EnumSet.noneOf(Meaning.class);
        line.forEach(match -> meanings.add(match.pattern().meaning()));
        if (depth > 1) {
            depth += meanings.contains(Meaning.START) ? 1 : meanings.contains(Meaning.SUMMARY) ? -1 : 0;
            return;
        }
        Set<Meaning> done = EnumSet.noneOf(Meaning.class);
        for (LinePattern.Match match : line) {
            distinctive |= match.pattern().isDistinctive();
            if (done.add(match.pattern().meaning())) {
                take(match, meanings);
            }
        }
        said.addAll(meanings);
    }

    private void take(LinePattern.Match match, Set<Meaning> line) {
        String name = match.group("name").isEmpty() ? match.line().strip() : match.group("name");
        switch (match.pattern().meaning()) {
            case RESTART -> {
                errors.clear();
                counts.clear();
                said.clear();
            }
            case FILE -> names.enter(match.group("file"));
            case LOAD_FAILURE ->
                loadFailures.add(match.group("name").isEmpty() && !names.file().isEmpty() ? names.file() : name);
            case UNKNOWN_TARGET -> noteUnknown(name);
            case NOT_A_TEST -> names.exclude(match.group("name"));
            case FALSE_PASS -> falsePasses.add(name);
            case PASSED_TEST, FAILED_TEST -> {
                if (Collections.disjoint(line, NOT_A_RESULT)) {
                    names.add(match, match.pattern().meaning() == Meaning.PASSED_TEST);
                }
            }
            case SKIPPED_TEST -> skippedLines++;
            case ERROR -> errors.add(match, names.file());
            case ERROR_PLACE -> errors.place(match);
            case PROBLEM -> problems.add(match.line().strip());
            case FAILURE -> failureLine = failureLine.isEmpty() ? match.line().strip() : failureLine;
            case PART_END -> endPart(match, line);
            case TOTALS, SUMMARY -> {
                addCounts(match.line());
                depth = runner.printing().has(Meaning.END) ? depth : 0;
                closed |= match.pattern().meaning() == Meaning.SUMMARY;
            }
            case START -> depth = runner.printing().nests() ? depth + 1 : 1;
            case SUCCESS, EMPTY -> depth = 0;
            case END -> {
                depth = 0;
                closed = true;
            }
            default -> {}
        }
    }

    /** What failed to load is the label that was typed, and not something that its module imports. */
    private void noteUnknown(String missing) {
        String last = missing.substring(missing.lastIndexOf('.') + 1);
        if (loadFailures.remove(last)) {
            unknownTargets.add(last);
        }
    }

    private void endPart(LinePattern.Match match, Set<Meaning> line) {
        depth = 0;
        String part = match.group("file");
        if (!part.isEmpty()) {
            boolean failed = line.contains(Meaning.FAILURE) || line.contains(Meaning.LOAD_FAILURE);
            parts.merge(part, failed, Boolean::logicalOr);
            // A panic or a timeout fails a package and names no test.
            if (names.settleIn(part) == 0 && line.contains(Meaning.FAILURE)) {
                problems.add(match.line().replaceAll("\\s+", " "));
            }
        }
    }

    private void addCounts(String line) {
        runner.printing()
                .counts()
                .forEach((count, patterns) -> patterns.stream()
                        .flatMap(pattern -> pattern.findAll(line).stream())
                        .filter(digits ->
                                !digits.isEmpty() && digits.chars().allMatch(digit -> digit >= '0' && digit <= '9'))
                        // A count that is absurdly large stays large, and is never read as none.
                        .forEach(digits -> counts.merge(
                                count, digits.length() > MAX_DIGITS ? MAX_COUNT : Long.parseLong(digits), Long::sum)));
    }

    boolean isDistinctive() {
        return distinctive;
    }

    boolean isBlank() {
        return EnumSet.of(Meaning.SUMMARY_START, Meaning.ERROR_PLACE, Meaning.END)
                .containsAll(said);
    }

    boolean isBetweenRuns() {
        return depth == 0;
    }

    boolean isClosed() {
        return closed;
    }

    boolean has(Printing.Count count) {
        return counts.containsKey(count);
    }

    long count(Printing.Count count) {
        return counts.getOrDefault(count, 0L);
    }

    /** Whether its own count of failures is final. It then outweighs the lines of a test that passed on a retry. */
    boolean hasFinalCount() {
        return said.contains(Meaning.SUMMARY) || (closed && has(Printing.Count.FAILED));
    }

    /** The tests that failed, without the files that did not load. */
    long failedTests() {
        long included = runner.printing().countsLoadFailures() ? loadFailures.size() + unknownTargets.size() : 0;
        long reported = Math.max(0, count(Printing.Count.FAILED) - included);
        if (said.contains(Meaning.REPEATED_FAILURE) && names.failures() > 0) {
            return Math.min(reported, names.failures());
        }
        return hasFinalCount() ? reported : Math.max(reported, names.failures());
    }

    long skipped() {
        return has(Printing.Count.SKIPPED) ? count(Printing.Count.SKIPPED) : skippedLines;
    }

    /** Null if it is unknown. Lines are counted only if the output is {@code whole}. */
    @Nullable
    Long passed(boolean whole) {
        if (has(Printing.Count.PASSED)) {
            return Math.max(0, count(Printing.Count.PASSED) - falsePasses.size());
        }
        if (has(Printing.Count.TOTAL)) {
            long unloaded = runner.printing().countsLoadFailures() ? loadFailures.size() + unknownTargets.size() : 0;
            return Math.max(0, count(Printing.Count.TOTAL) - failedTests() - skipped() - unloaded);
        }
        if (said.contains(Meaning.SUMMARY)) {
            return 0L;
        }
        boolean listed = !names.passed().isEmpty() || (skippedLines > 0 && !said.contains(Meaning.TOTALS));
        return whole && listed && depth == 0 ? Long.valueOf(names.passed().size()) : null;
    }

    /** Whether it reached a point at which it says how its tests went. */
    boolean hasResult() {
        boolean listsOnly =
                !runner.printing().has(Meaning.TOTALS) && !runner.printing().has(Meaning.SUMMARY);
        return depth == 0
                && (has(Printing.Count.PASSED)
                        || has(Printing.Count.FAILED)
                        || has(Printing.Count.TOTAL)
                        || !Collections.disjoint(
                                said, EnumSet.of(Meaning.SUMMARY, Meaning.SUCCESS, Meaning.PART_PASSED, Meaning.EMPTY))
                        || (listsOnly
                                && (!names.passed().isEmpty() || names.hasUnsettledPasses() || skippedLines > 0)));
    }
}
