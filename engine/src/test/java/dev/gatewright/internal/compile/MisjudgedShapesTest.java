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
            $v : (Rollback() or CompletionClaim())                                                   | `$v` is another type, field or result
            Rollback($v : drive) or SuiteRun($v : suite)                                             | `$v` is another type, field or result
            accumulate(Rollback(); $v : count(); $v > 3) or accumulate(SuiteRun(); $v : count(); $v > 0) | `$v` is another type, field or result
            CompletionClaim($v : seq) or accumulate(Rollback(); $v : count())                        | `$v` is another type, field or result
            accumulate(Rollback(); $v : count(); $v > 3) accumulate(SuiteRun(); $v : count(); $v < 1) | gives the name `$v` twice
            Rollback($v : drive) groupby(SuiteRun($s : suite); $v : $s; $n : count())                | gives the name `$v` twice
            accumulate(SuiteRun($k : suite) and Rollback($k : drive); $v : max($k))                  | gives the name `$k` twice
            Rollback($v : seq) not (SuiteRun($k : suite) and Rollback($k : drive))                   | gives the name `$k` twice
            (CompletionClaim() or SuiteRun()) accumulate(Rollback($s : seq); $v : sum($s * 2))       | gathers only a name
            (CompletionClaim() or SuiteRun()) accumulate(Rollback($s : seq) and Rollback(seq > $s); $v : sum($s)) | gathers only a name
            Rollback($v : seq * 2)                                                                   | write `$v : (seq * 2)`
            Rollback(seq > 0 && $v : drive + "x" == "ax")                                            | write `$v : (drive + "x")`
            accumulate(Rollback($s : drive.length() - 1); $v : sum($s))                              | only the first operand
            CompletionClaim($s : seq) accumulate(Rollback(); $v : collectList($s))                   | `$s` is from outside
            $c : CompletionClaim() accumulate($r : Rollback(); $v : max($c.seq - $r.seq))            | `$c` is from outside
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
            Rollback($v : (seq * 2))                                                            | 2 4 6
            Rollback($v : seq > 4 - 2)                                                          | 3
            Rollback($v : Math.max(seq - 1, 1))                                                 | 1 1 2
            Rollback($v : drive.concat("-"))                                                    | a- a- b-
            Rollback($v : seq in (1, 3 - 1))                                                    | 1 2
            CompletionClaim($s : seq) accumulate(Rollback($s : seq); $v : sum($s * 2))          | 12
            Rollback($s : seq) Rollback($v : seq, seq == $s * 1.5)                              | 3
            Rollback($v : seq) exists Rollback(seq < $v * 0.5)                                  | 3
            Rollback($v : seq) exists Rollback(seq <= $v * 0.5)                                 | 2 3
            Rollback($v : seq) not Rollback(seq > $v + 0.5)                                     | 3
            Rollback($v : seq) not Rollback(seq >= $v + 1.5)                                    | 2 3
            Rollback($v : seq) (exists (Rollback($k : drive, seq < $v) and eval($k.equals("b"))) or not Rollback($k : seq, $k < $v)) | 1 3
            Rollback($v : seq) (accumulate(Rollback(seq < $v, $k : drive); $m : max($k); $m == "b") or accumulate(Rollback(seq > $v, $k : seq); $n : sum($k); $n == 5)) | 1 3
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
