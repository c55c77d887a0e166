package dev.gatewright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.FactReader;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.language.Sentences;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in vocabulary and the coverage example, which share one compile of the whole pack. */
class VocabularyTest {
    private static final Path COVERAGE = Path.of("../examples/coverage");
    private static final Path PHRASEBOOK = Path.of("src/test/resources/phrasebooks");

    @TempDir
    static Path cache;

    private static Judge judge;

    @BeforeAll
    static void load() {
        Setup setup = new Setup();
        setup.addRules(COVERAGE);
        setup.addRules(PHRASEBOOK);
        setup.cache(cache);
        judge = setup.load();
    }

    private static Verdict judge(Path journal) throws IOException {
        FactReader reader = new FactReader(judge.factTypes());
        List<Fact> facts = Files.readAllLines(journal).stream()
                .map(line -> reader.read(Documents.json("journal", 1, line)))
                .toList();
        return judge.judge(facts, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vocabulary.dsl", "format-1.dsl"})
    void some_rule_uses_every_sentence(String vocabulary) {
        PackSource source = PackSource.read(Path.of("gates")).plus(PackSource.read(PHRASEBOOK));
        List<String> lines = source.file(vocabulary).text().lines().toList();
        List<String> entries = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).startsWith("["))
                .mapToObj(index -> source.file(vocabulary).place(index + 1))
                .toList();
        assertThat(Sentences.of(source).definitions().values()).containsAll(entries);
    }

    @Test
    void each_sentence_of_format_1_picks_the_subject_that_it_describes() throws IOException {
        assertThat(judge(PHRASEBOOK.resolve("journal.jsonl")).findings())
                .filteredOn(finding -> finding.gate().equals("format-one"))
                .extracting(finding -> finding.subject() + ": " + finding.message())
                .containsExactlyInAnyOrder(
                        "all: claimed at 23 with a window of 3",
                        "lint: failed at 3",
                        "unit: passed after 2 runs",
                        "dead: /work/out.md is doubtful",
                        "pinned: ended at 11",
                        "web: 1 left after 1 rollback",
                        "build: failed after 0 retries",
                        "draft: attempt 1 lacks a.csv",
                        "idle: planned at 22");
    }

    @Test
    void each_sentence_picks_the_subject_that_it_describes() {
        List<Case> cases = CaseFile.read(judge.pack()).stream()
                .filter(tested -> tested.gate().equals("phrasebook"))
                .toList();
        CaseRun run = CaseRun.of(judge.pack(), cases);
        assertThat(run.problems()).isEmpty();
        assertThat(run.unfired()).noneMatch(rule -> rule.gate().equals("phrasebook"));
    }

    @Test
    void the_coverage_example_warns_of_the_suite_below_the_floor() throws IOException {
        Verdict verdict = judge(COVERAGE.resolve("journal.jsonl"));
        assertThat(verdict.decision()).isEqualTo(Decision.ALLOW);
        assertThat(verdict.findings())
                .filteredOn(finding -> finding.gate().equals("coverage"))
                .extracting(Finding::subject, Finding::would, Finding::message, Finding::remedy)
                .containsExactly(tuple(
                        "unit",
                        Optional.of(Effect.BLOCK),
                        "it runs 71.5% of the lines, and the floor is 80%",
                        "Add tests, starting with src/cart.py, and measure the coverage again."));
    }

    @Test
    void the_coverage_example_passes_its_cases() {
        List<Case> cases = CaseFile.read(judge.pack()).stream()
                .filter(tested -> tested.gate().equals("coverage"))
                .toList();
        assertThat(cases).isNotEmpty();
        assertThat(CaseRun.of(judge.pack(), cases).problems()).isEmpty();
    }
}
