package dev.gatewright.adapters.reports.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The test points at one depth of a TAP stream, and their plan. Only the innermost tests are counted. */
final class TapLevel {
    /** An empty id is not named. */
    private record Case(String id, TestResults.Outcome outcome) {}

    private static final Case UNNAMED_FAILURE = new Case("", TestResults.Outcome.FAILED);

    /** Adding one more plan to it cannot overflow. */
    private static final long LARGEST_PLAN = Long.MAX_VALUE / 2;

    /** Each subtest's id repeats its group's name. */
    private static final int LONGEST_GROUP_NAME = 1000;

    private final int indent;
    private final List<Case> cases = new ArrayList<>();
    private long planned = -1;
    private long points;
    private @Nullable Case lastLeaf;

    TapLevel(int indent) {
        this.indent = indent;
    }

    int indent() {
        return indent;
    }

    /** Plans add up, since streams are often joined. */
    void plan(long count) {
        planned = Math.min(Math.max(planned, 0) + count, LARGEST_PLAN);
    }

    void point(String name, TestResults.Outcome outcome, List<TapLevel> subtests) {
        points++;
        lastLeaf = null;
        if (subtests.isEmpty() || outcome == TestResults.Outcome.SKIPPED) {
            lastLeaf = new Case(name, outcome);
            cases.add(lastLeaf);
            return;
        }
        int first = cases.size();
        String group = name.substring(0, Math.min(name.length(), LONGEST_GROUP_NAME));
        subtests.forEach(level -> adopt(group, level));
        boolean explained = cases.subList(first, cases.size()).stream()
                .anyMatch(test -> test.outcome() == TestResults.Outcome.FAILED);
        if (outcome == TestResults.Outcome.FAILED && !explained) {
            // A group that passes is not listed, so naming this one would make its fix look like a deletion.
            cases.add(UNNAMED_FAILURE);
        }
    }

    void adopt(String parent, TapLevel subtests) {
        for (Case test : subtests.cases) {
            boolean bare = parent.isEmpty() || test.id().isEmpty();
            cases.add(bare ? test : new Case(parent + " > " + test.id(), test.outcome()));
        }
        if (subtests.brokenPlan().isPresent()) {
            cases.add(UNNAMED_FAILURE);
        }
    }

    /** Takes a line of the last point's YAML, where node:test and node-tap show that it is a group or a file. */
    void describeLast(String yamlLine) {
        Case leaf = lastLeaf;
        if (leaf == null || !(yamlLine.equals("type: 'suite'") || yamlLine.startsWith("exitCode:"))) {
            return;
        }
        lastLeaf = null;
        cases.remove(cases.size() - 1);
        if (leaf.outcome() != TestResults.Outcome.PASSED) {
            cases.add(new Case("", leaf.outcome()));
        }
    }

    Optional<String> brokenPlan() {
        if (planned < 0) {
            return Optional.of("it has no plan, so it may have been cut short");
        }
        return planned == points ? Optional.empty() : Optional.of("it planned " + planned + " tests and ran " + points);
    }

    void addTo(TestResults results) {
        cases.forEach(test -> results.add(test.outcome(), test.id()));
    }
}
