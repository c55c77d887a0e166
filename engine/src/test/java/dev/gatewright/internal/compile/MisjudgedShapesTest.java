package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conditions that Drools misjudges are refused, and the nearest sound ones match what they say. */
class MisjudgedShapesTest {
    private static final String RULE = """
            rule "r" @finding("seen") @effect("note") @remedy("Nothing.")
            when
                %s
            then
                findings.about("" + $v);
            end
            """;
    private static final List<Fact> FACTS = List.of(
            Rollback.builder().drive("a").build(),
            Rollback.builder().drive("b").build(),
            Rollback.builder().drive("a").build(),
            CompletionClaim.builder().build());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (CompletionClaim() or SuiteRun()) groupby(Rollback($d : drive); $key : $d; $v : count()) | forms the wrong groups
            (CompletionClaim() or SuiteRun()) $v : latest Rollback() by drive                        | forms the wrong groups
            Rollback($v : seq) not ((CompletionClaim() or SuiteRun()) and groupby(Rollback($d : drive); $key : $d; $n : count())) | forms the wrong groups
            accumulate((Rollback() or CompletionClaim()); $v : count())                              | cannot gather the matches of an `or`
            accumulate(Rollback() and not (SuiteRun() and CompletionClaim()); $v : count())          | cannot gather through a `not`
            $v : (Rollback() or CompletionClaim())                                                   | `$v` is another type or field
            Rollback($v : drive) or SuiteRun($v : suite)                                             | `$v` is another type or field
            CompletionClaim($v : seq) forall($r : Rollback() Rollback(this == $r, seq > 0))          | `forall` with `this ==`
            ($v : Rollback() or CompletionClaim()) $v : SuiteRun()                                   | gives the name `$v` twice
            $v : SuiteRun() ($v : Rollback() or CompletionClaim())                                   | gives the name `$v` twice
            Rollback($v : seq) java.io.Serializable()                                                | matches every conclusion
            """)
    void a_misjudged_condition_is_refused_at_its_line(String condition, String told) {
        assertThatExceptionOfType(RulesException.class)
                .isThrownBy(() -> subjectsOf(condition))
                .withMessageContaining(told)
                .satisfies(refusal -> assertThat(refusal.problems())
                        .extracting(Problem::place)
                        .singleElement()
                        .asString()
                        .endsWith("g.drl:3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exists (CompletionClaim() or SuiteRun()) $r : latest Rollback() by drive $v : Long() from List.of($r.seq) | 2 3
            Rollback($v : seq > 2) or Rollback($v : seq < 2)                                    | 1 3
            (CompletionClaim() or SuiteRun()) accumulate(Rollback(); $v : count())              | 3
            accumulate($r : Rollback() and not Rollback(drive == $r.drive, seq > $r.seq); $v : count()) | 2
            CompletionClaim($v : seq) forall(SuiteRun(seq > 9))                                 | 4
            CompletionClaim($v : seq) not SuiteRun($s : suite) exists Rollback($s : drive)      | 4
            """)
    void a_sound_look_alike_matches_what_it_says(String condition, String subjects) throws IOException {
        assertThat(subjectsOf(condition)).containsExactlyInAnyOrder(subjects.split(" "));
    }

    private List<String> subjectsOf(String condition) throws IOException {
        Path gate = Files.createDirectory(folder.resolve("g"));
        Files.writeString(gate.resolve("gate.yaml"), "{format: 2, summary: A., applies_to: [rollback]}");
        Files.writeString(gate.resolve("g.drl"), RULE.formatted(condition));
        return Gates.builder().rules(gate).cache(folder.resolve("cache")).build().judge(FACTS).findings().stream()
                .map(Finding::subject)
                .toList();
    }
}
