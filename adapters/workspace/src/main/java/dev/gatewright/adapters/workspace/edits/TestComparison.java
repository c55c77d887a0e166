package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TestAction;
import dev.gatewright.facts.TestEdit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the tests before a change with those after it, across all its files. */
final class TestComparison {
    private static final long MAX_PAIRS = 1_000_000;
    private static final double MIN_LIKENESS = 0.7;

    /** A short body is like too many others to be known again in another file, under another name. */
    private static final int MIN_WORDS_TO_TRAVEL = 10;

    private static final List<TestAction> MARKS =
            List.of(TestAction.SKIPPED, TestAction.FOCUSED, TestAction.EXPECTED_TO_FAIL);

    private final List<TestCase> before = new ArrayList<>();
    private final List<TestCase> after = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();

    void add(Version was, Version is) {
        // Runners pass over a file that has lost its name, whatever it holds.
        boolean hidden =
                was.language().isCollected(was.path()) && !was.language().isCollected(is.path());
        List<TestCase> old = was.mayHoldTests() ? Outline.of(is.path(), was) : List.of();
        List<TestCase> now = is.mayHoldTests() && !hidden ? Outline.of(is.path(), is) : List.of();
        before.addAll(old);
        after.addAll(now);
    }

    void addAll(TestComparison other) {
        before.addAll(other.before);
        after.addAll(other.after);
        facts.addAll(other.facts);
    }

    /** A snapshot that only gained lines holds all that it held. {@code is} is null if it was deleted. */
    void addSnapshot(String path, String was, @Nullable String is, int line) {
        Set<String> old = was.lines().collect(Collectors.toSet());
        List<String> now = is == null ? List.of() : is.lines().toList();
        Set<String> kept = new HashSet<>(now);
        Optional<String> lost = was.lines().filter(each -> !kept.contains(each)).findFirst();
        if (lost.isPresent() || old.isEmpty()) {
            Optional<String> gained =
                    now.stream().filter(each -> !old.contains(each)).findFirst();
            facts.add(TestEdit.builder()
                    .path(path)
                    .line(line)
                    .action(is == null ? TestAction.ASSERTION_REMOVED : TestAction.ASSERTION_CHANGED)
                    .before(lost.map(text -> Code.quoteBeside(text, gained.orElse("")))
                            .orElse(null))
                    .after(gained.map(text -> Code.quoteBeside(text, lost.orElse("")))
                            .orElse(null))
                    .source(path + ":" + line)
                    .build());
        }
    }

    /** Call it once. */
    List<Fact> facts() {
        Pairing<TestCase> tests = new Pairing<>(before, after);
        tests.by(test -> List.of(test.file, test.groups, test.name, test.body));
        tests.by(test -> List.of(test.file, test.groups, test.name));
        tests.by(test -> test.name.isEmpty() ? test : List.of(test.name, test.body));
        tests.byLikeness(MAX_PAIRS, MIN_LIKENESS, TestComparison::likeness);
        tests.by(test -> List.of(test.file, test.name));

        Set<List<String>> gained = new HashSet<>();
        tests.fresh().forEach(test -> test.assertions.forEach(assertion -> gained.add(assertion.words())));
        tests.pairs()
                .forEach((was, is) -> Passage.without(is.assertions, was.assertions)
                        .forEach(assertion -> gained.add(assertion.words())));

        tests.gone().stream()
                .filter(test -> !test.name.isEmpty())
                .forEach(test -> facts.add(
                        edit(test, test.path, test.line, TestAction.REMOVED).build()));
        tests.pairs().forEach((was, is) -> compare(was, is, gained));
        for (TestCase test : tests.fresh()) {
            if (!test.name.isEmpty()) {
                facts.add(edit(test, test.path, test.line, TestAction.ADDED).build());
                MARKS.forEach(action -> report(test, test, action, test.marked(action)));
            }
        }
        return facts;
    }

    private static double likeness(TestCase was, TestCase is) {
        boolean sameName = was.name.equals(is.name);
        if (was.name.isEmpty()
                || is.name.isEmpty()
                || !(sameName || was.file.equals(is.file) || was.body.size() >= MIN_WORDS_TO_TRAVEL)) {
            return 0;
        }
        double bodies = was.body.equals(is.body) ? 1 : Pairing.overlap(was.phrases(), is.phrases());
        return sameName ? bodies + 0.5 : bodies;
    }

    /** An assertion that is among those {@code gained} anywhere has only moved. */
    private void compare(TestCase was, TestCase is, Set<List<String>> gained) {
        if (!was.name.isEmpty()
                && !(was.path.equals(is.path) && was.groups.equals(is.groups) && was.name.equals(is.name))) {
            facts.add(edit(was, is.path, is.line, TestAction.MOVED)
                    .before(was.path)
                    .after(is.name)
                    .build());
        }
        for (TestAction action : MARKS) {
            report(was, is, action, Passage.without(is.marked(action), was.marked(action)));
        }
        List<Passage> lost = Passage.without(was.assertions, is.assertions).stream()
                .filter(each -> !gained.contains(each.words()))
                .toList();
        reportAssertions(was, is, lost, Passage.without(is.assertions, was.assertions));
        List<Passage> newTables = Passage.without(is.tables, was.tables);
        List<Passage> lostTables = Passage.without(was.tables, is.tables).stream()
                .filter(table -> newTables.stream().noneMatch(table::isWithin))
                .toList();
        reportAssertions(was, is, lostTables, newTables);
    }

    private void report(TestCase was, TestCase is, TestAction action, List<Passage> newMarks) {
        newMarks.stream()
                .findFirst()
                .ifPresent(mark -> facts.add(edit(was, is.path, mark.line(), action)
                        .after(mark.quote())
                        .build()));
    }

    private void reportAssertions(TestCase was, TestCase is, List<Passage> lost, List<Passage> gained) {
        Pairing<Passage> assertions = new Pairing<>(lost, gained);
        assertions.byLikeness(
                MAX_PAIRS, 0, (old, now) -> Pairing.overlap(Set.copyOf(old.words()), Set.copyOf(now.words())));
        for (Passage old : lost) {
            Passage now = assertions.pairs().get(old);
            TestEdit.Builder edit = now == null
                    ? edit(was, is.path, is.line, TestAction.ASSERTION_REMOVED).before(old.quote())
                    : edit(was, is.path, now.line(), TestAction.ASSERTION_CHANGED)
                            .before(Code.quoteBeside(old.text(), now.text()))
                            .after(Code.quoteBeside(now.text(), old.text()));
            facts.add(edit.build());
        }
    }

    private static TestEdit.Builder edit(TestCase test, String path, int line, TestAction action) {
        return TestEdit.builder()
                .path(path)
                .line(line)
                .action(action)
                .test(test.name)
                .groups(test.groups)
                .source(path + ":" + line);
    }
}
