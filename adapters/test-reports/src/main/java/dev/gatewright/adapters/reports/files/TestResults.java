package dev.gatewright.adapters.reports.files;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What the reports of one test run say. It does not change once a caller has it. */
public final class TestResults {
    enum Outcome {
        PASSED,
        FAILED,
        SKIPPED
    }

    private static final String PLACE = "the test run";

    private final List<String> passedTests = new ArrayList<>();
    private final List<String> failedTests = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private long passed;
    private long failed;
    private long skipped;
    private long idCharacters;

    TestResults() {}

    /** An empty id is counted and not named. */
    void add(Outcome outcome, String id) {
        switch (outcome) {
            case PASSED -> passed++;
            case FAILED -> failed++;
            case SKIPPED -> skipped++;
        }
        Limits.TESTS.check(passed + failed + skipped, PLACE);
        if (outcome != Outcome.SKIPPED && !id.isEmpty()) {
            idCharacters += id.length();
            Limits.TEST_ID_CHARACTERS.check(idCharacters, PLACE);
            (outcome == Outcome.PASSED ? passedTests : failedTests).add(id);
        }
    }

    /** A failure of the run itself, which is no test's. */
    void addProblem(String place, String problem) {
        failed++;
        problems.add(place + ": " + problem);
    }

    /** How many tests passed. */
    public long passed() {
        return passed;
    }

    /** How many tests failed, with one for each file that did not load and each run that broke off. */
    public long failed() {
        return failed;
    }

    /** How many tests were skipped, disabled or still to do. */
    public long skipped() {
        return skipped;
    }

    /** The ids of the tests that passed, in the order reported. Tests that share a name share an id. */
    public List<String> passedTests() {
        return Collections.unmodifiableList(passedTests);
    }

    /** The ids of the real tests that failed, which can be fewer than {@link #failed()}. */
    public List<String> failedTests() {
        return Collections.unmodifiableList(failedTests);
    }

    /** Why the run broke off, each cause with its place; none if it did not. */
    public List<String> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** Gives a run these counts and ids, and in {@code meta.problems} why it broke off, if it did. */
    public SuiteRun.Builder applyTo(SuiteRun.Builder run) {
        run.passed(passed)
                .failed(failed)
                .skipped(skipped)
                .passedTests(passedTests)
                .failedTests(failedTests);
        return problems.isEmpty() ? run : run.meta(Map.of("problems", problems));
    }

    /** The one {@code suite_run} of these inputs. */
    List<Fact> toFacts(List<Input> inputs) {
        if (inputs.isEmpty()) {
            return List.of();
        }
        Input first = inputs.get(0);
        return List.of(applyTo(SuiteRun.builder())
                .source(first.isFolder() ? first.name() : first.name() + ":1")
                .ref(first.path().isPresent() ? first.name() : null)
                .build());
    }
}
