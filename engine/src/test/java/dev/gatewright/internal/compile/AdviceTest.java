package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A newcomer's slips. Each is told once, at its line, with the right fix. In the table, `~` is a line end. */
class AdviceTest {
    private static final String RULES = """
            declare Excess
                suite : String
                run : SuiteRun
                count : long
            end
            function List<String> words(String text) {
                return List.of(text.split("-"));
            }
            rule "too many"
            when
                $run : SuiteRun($n : seq)
            then
                insert(new Excess($run.suite, $run, words($run.suite).get(0).length()));
            end
            rule "told" @finding("seen") @effect("note") @remedy("Run {subject}.")
            when
                $excess : Excess(count > 0)
            then
                findings.about($excess.suite).because("{excess.count}");
            end
            function Purpose usual() {
                return Purpose.DECLARED;
            }
            """;
    private static final String SENTENCES = """
            rule "said" @finding("said") @effect("note") @remedy("None.")
            when
                a drive was rolled back
            then
                report the drive because "it was"
                cite the rollback
            end
            """;
    private static final String VOCABULARY = """
            [when]a drive was rolled back = $rollback : Rollback($drive : drive)
            [when]the drive has been built = BuildCycle(drive == $drive)
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            count > 0 | count = 0 | g.drl:17 | compare with `==`
            count > 0 | count > 0 and count < 5 | g.drl:17 | write a comma or `&&` for `and`
            count > 0 | words(suite).stream().anyMatch(w -> true) | g.drl:17 | move this into a function
            count > 0 | suite == unit | g.drl:17 | if it is a text, write "unit"
            count > 0 | skipped > 0 | g.drl:17 | unknown name `skipped` in `Excess`; use one of: suite, run, count
            count > 0 | run.exit_code == 1 | g.drl:17 | in `SuiteRun`; did you mean `exitCode`?
            count > 0 | count > $n | g.drl:17 | bind it in a condition, as in `$n : field` (the rule has $excess)
            count > 0 | run.purpose == BASELINE | g.drl:17 | did you mean `Purpose.BASELINE`?
            count > 0 | run.purpose == "baseline" | g.drl:17 | use one of: Purpose.BASELINE,
            count > 0 | usual() == "baseline" | g.drl:17 | use one of: Purpose.BASELINE,
            $excess.suite).because | $excess.suite.equals(1) ? "a" : "b").because | g.drl:19 | compared with a value of another type
            text.split("-") | text.split("-", text.length) | g.drl:7 | write `length()`
            count > 0 | Pattern.matches("a", suite) | g.drl:17 | add `import java.util.regex.Pattern;`
            Excess(count > 0) | Excess()~accumulate(SuiteRun($s : suite); $all : collectSet($s); $all.size > 1) | g.drl:18 | as in `eval($all.size > 1)`
            Excess(count > 0) | Excess()~accumulate(SuiteRun($s : suite); $n : sum(words($s).size())) | g.drl:18 | bind it in the pattern
            count : long | count : long = "x" | g.drl:4 | cannot convert from String to long
            count : long | class : long | g.drl:4 | `class` is a word of Java
            count : long | end : long | g.drl:4 | give the field another name
            because("{excess.count}") | because(\"""~a~\""") | g.drl:19 | write the text on one line
            count > 0 | wrods(suite).size() > 1 | g.drl:17 | did you mean `words`?
            count > 0 | words(count).isEmpty() | g.drl:17 | `words` takes (String), and is given (long)
            count > 0 | suite.startswith("a") | g.drl:17 | did you mean `startsWith`?
            count > 0 | suite.length() | g.drl:17 | is neither true nor false
            $excess : Excess | $excess = Excess | g.drl:17 | name a match with a colon
            Excess(count > 0) | Excess()~eval($excess.count > $limit) | g.drl:18 | unknown name `$limit`
            Excess(count > 0) | Excess()~eval($excess.count > 1)~eval($exces != null) | g.drl:19 | did you mean `$excess`?
            Excess(count > 0) | Excess()~not (SuiteRun() and eval(limit > 1)) | g.drl:18 | unknown name `limit`
            Excess(count > 0) | Excess()~accumulate(SuiteRun() and eval($m > 1); count()) | g.drl:18 | unknown name `$m`
            Excess(count > 0) | Excess()~eval($excess.count + 1) | g.drl:18 | is neither true nor false
            Excess(count > 0) | Excess()~String() from $exces | g.drl:18 | did you mean `$excess`?
            count > 0 | suite memberOf $suites | g.drl:17 | unknown name `$suites`
            count > 0 | suite not in ("a", unit) | g.drl:17 | if it is a text, write "unit"
            count > 0 | suite matches web | g.drl:17 | if it is a text, write "web"
            Excess(count > 0) | Excess | g.drl:17 | write `()` after it
            Excess(count > 0) | Excess() suite_run() | g.drl:17 | did you mean `SuiteRun`?
            Excess(count > 0) | Excess()~$excess.count > 1 | g.drl:18 | inside `eval(...)`
            Excess(count > 0) | latest Excess() by suite | g.drl:17 | give it a field `seq : long`
            Excess(count > 0) | Excess() latest SuiteRun() by suit | g.drl:17 | did you mean `suite`?
            Excess(count > 0) | Excess() $excess : SuiteRun() | g.drl:17 | gives the name `$excess` twice
            Excess(count > 0) | Excess($s : suite) SuiteRun($s := suite) | g.drl:17 | compare with `== $s`
            $excess : Excess | not $excess : Excess | g.drl:19 | outside any `not`
            $excess : Excess(count > 0) | a suite has passed | g.drl:17 | the suffix .dslr
            Excess($run.suite, $run, | Excess($run.suite, | g.drl:13 | in order: suite: String, run: SuiteRun, count: long
            Excess($run.suite | Excess(run.suite | g.drl:13 | did you mean `$run`?
            Excess($run.suite | Excess($run.getSuite() | g.drl:13 | did you mean `suite`?
            {excess.count} | {exces.count} | g.drl:19 | did you mean `$excess`?
            {excess.count} | {$excess.count} | g.drl:19 | write `{excess.count}`
            {subject} | {subjet} | g.drl:15 | did you mean `{subject}`?
            suite : String | suite : string | g.drl:2 | did you mean `String`?
            return List | List | g.drl:6 | write `return`
            "-")); | "-")) | g.drl:7 | end each statement with `;`
            length()));~end | length())); | g.drl:9 | the rule has no `end`
            a drive was rolled back | the drive has been built | g.dslr:3 | put a sentence that gives it above this one
            a drive was rolled back | a drive was rolled back~a drive was rolled back | g.dslr:4 | gives the name `rollback` twice
            a drive was rolled back | $rollback : Rollback() | g.dslr:3 | start the line with `>`
            cite the rollback | cite the rolback | g.dslr:6 | unknown name `rolback`; did you mean `rollback`?
            report the drive because "it was" | '' | g.dslr:6 | start `then` with `report
            """)
    void a_slip_is_told_once(String sound, String slip, String place, String told) {
        assertThatExceptionOfType(RulesException.class)
                .isThrownBy(() -> compile(sound, slip))
                .withMessageContaining(told)
                .satisfies(refusal -> assertThat(refusal.problems())
                        .extracting(Problem::place)
                        .containsExactly(place));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rollback(twice(seq) > 2) then", "Rollback() then twice(1L);"})
    void format_1_is_not_told_to_import_a_function_that_it_cannot_call(String calling) {
        String gate = "summary: A.\napplies_to: [rollback]\n";
        String rule =
                "rule \"a\" @finding(\"a\") @effect(\"note\") @remedy(\"Nothing.\")\nwhen %s findings.about(\"all\"); end\n";
        String function = "@exported @about(\"Doubles.\")\nfunction long twice(long n) { return 2 * n; }\n";
        PackSource source = new PackSource(List.of(
                new PackFile("g/gate.yaml", "gate.yaml", "format: 2\n" + gate),
                new PackFile("g/g.drl", "g.drl", function + rule.formatted(calling)),
                new PackFile("old/gate.yaml", "gate.yaml", gate),
                new PackFile("old/old.drl", "old.drl", rule.formatted(calling))));
        assertThatExceptionOfType(RulesException.class)
                .isThrownBy(() -> PackCompiler.compile(source))
                .withMessage("old.drl:2: format 1 cannot call `twice`, a function of another gate; "
                        + "write `format: 2` in gate.yaml; `rules upgrade` helps");
    }

    @Test
    void a_function_with_a_generic_result_serves_in_a_constraint() {
        assertThat(compile(
                                "count > 0",
                                "words(suite).size() > 1, \"a\" memberOf words(suite), own : suite, suite in (own, suite, null)")
                        .manifest()
                        .rules())
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true",
                "!words($excess.suite).isEmpty()",
                "$excess.count > 1 && ($excess.count < 5 || $excess.suite == \"a\")"
            })
    void a_sound_eval_is_kept(String expression) {
        assertThat(compile("Excess(count > 0)", "Excess() eval(" + expression + ")")
                        .manifest()
                        .rules())
                .hasSize(3);
    }

    private static CompiledPack compile(String sound, String slip) {
        UnaryOperator<String> edit = text -> text.replace(sound.replace('~', '\n'), slip.replace('~', '\n'));
        return PackCompiler.compile(new PackSource(List.of(
                new PackFile("g/gate.yaml", "gate.yaml", "{format: 2, summary: A., applies_to: [suite_run]}"),
                new PackFile("g/g.drl", "g.drl", edit.apply(RULES)),
                new PackFile("g/g.dslr", "g.dslr", edit.apply(SENTENCES)),
                new PackFile("g/g.dsl", "g.dsl", VOCABULARY))));
    }
}
