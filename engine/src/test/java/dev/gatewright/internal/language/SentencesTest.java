package dev.gatewright.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gatewright.Finding;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
    private static final String VOCABULARY = """
            # Runs
            [when]a suite has run = $run : SuiteRun($suite : suite)
            [when]a suite has run twice = SuiteRun($suite : suite) SuiteRun(suite == $suite, seq > 1)
            [when]- named "{name}" = suite == "{name}"
            [when]- later than {seq:\\d+} =
                seq > {seq}
            [when]- with a slip = exitCod == 1
            [when]- that failed = exitCode == 1
            [when]nothing at all = true
            [then]say "{message}" = findings.about($suite).because("{message}");
            """;

    private static final String HEAD = """
            rule "r" @finding("seen") @effect("note") @remedy("None.")
            when
            """;

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }

    private static PackSource pack(String sentences) {
        return new PackSource(List.of(
                file("words.dsl", VOCABULARY),
                file("g/gate.yaml", "summary: A gate.\napplies_to: [suite_run]\n"),
                file("g/g.dslr", sentences)));
    }

    private static PackSource when(String conditions) {
        return pack(HEAD + conditions + "\nthen\nsay \"seen\"\nend\n");
    }

    private static List<String> expanded(PackSource source) {
        return Sentences.of(source)
                .expanded()
                .file("g/g.dslr")
                .text()
                .lines()
                .map(String::strip)
                .toList();
    }

    private static List<String> refusal(PackSource source) {
        return catchThrowableOfType(RulesException.class, () -> PackCompiler.compile(source)).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    @Test
    void each_sentence_and_constraint_keeps_its_line() {
        assertThat(expanded(when("""
                        /* two
                           lines */
                        a suite has run // why
                        # more
                        - named "unit"
                        -   later  than 3
                        > not Rollback()""")))
                .containsSequence(
                        "when",
                        "",
                        "",
                        "$run : SuiteRun($suite : suite,",
                        "",
                        "suite == \"unit\",",
                        "seq > 3)",
                        "not Rollback()",
                        "then");
    }

    @ParameterizedTest
    @ValueSource(strings = {"—", "≤", "“a”", "😀", "5 × 2 €"})
    void a_vocabulary_may_hold_any_sign(String sign) {
        String entry = "[when]it is " + sign + " {name} = SuiteRun(suite == \"{name} " + sign + "\")";
        PackSource source = when("it is " + sign + " unit").with("words.dsl", VOCABULARY + entry);

        assertThat(expanded(source).get(2)).isEqualTo("SuiteRun(suite == \"unit " + sign + "\")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a suite\u00a0has run         | special space (U+00A0)
        a suite has\u200b run        | invisible character (U+200B)
        - named “unit”               | curly quotes
        > SuiteRun(suite == “unit”)  | curly quotes
        > not\u00a0Rollback()        | special space (U+00A0)
        """)
    void a_character_that_only_looks_right_is_named(String line, String cause) {
        assertThat(refusal(when(line)).get(0)).startsWith("g/g.dslr:3: ").contains(cause);
    }

    @Test
    void a_no_break_space_in_a_vocabulary_is_named() {
        assertThat(refusal(when("a suite has run").with("words.dsl", "[when]a\u00a0step = Step()"))
                        .get(0))
                .startsWith("words.dsl:1: ")
                .contains("U+00A0");
    }

    @Test
    void a_sentence_is_not_mistaken_for_a_shorter_one_that_it_starts_with() {
        assertThat(expanded(when("a suite has run twice")).get(2)).startsWith("SuiteRun($suite : suite) SuiteRun(");
    }

    @Test
    void a_gates_own_vocabulary_wins_and_serves_no_other_gate() {
        PackSource source = when("a suite has run")
                .plus(new PackSource(List.of(file("h/h.dsl", "[when]a suite has run = Step()\n[when]mine = Step()"))));
        assertThat(expanded(source).get(2)).contains("SuiteRun");
        assertThat(refusal(source.with("g/g.dslr", HEAD + "mine\nthen\nend")))
                .singleElement()
                .asString()
                .startsWith("g/g.dslr:3: unknown sentence `mine`; define it");

        PackSource own = new PackSource(List.of(
                source.file("words.dsl"), source.file("g/g.dslr"), file("g/g.dsl", "[when]a suite has run = Step()")));
        assertThat(expanded(own).get(2)).isEqualTo("Step()");
    }

    @Test
    void a_rule_is_listed_at_its_own_lines_and_its_message_is_kept_as_written() {
        PackSource source = pack("/* a\n comment */\nexpander words.dsl\n" + HEAD + """
                a suite has run
                - later than 0
                then
                say "{suite}: a suite has run in src/*/x/*/ at http://h, the expander said \\"$1 = {}\\" twice"
                end
                """);
        Pack pack = PackCompiler.compile(source).load(source);

        RuleSpec rule = pack.manifest().rules().get(0);
        assertThat(List.of(rule.line(), rule.endLine())).containsExactly(4, 10);
        assertThat(pack.manifest().digest()).isEqualTo(source.digest());
        SuiteRun run = SuiteRun.builder().suite("unit").exitCode(0).build();
        assertThat(new Setup().judgeWith(pack).judge(List.of(run), null).findings())
                .extracting(Finding::message)
                .containsExactly(
                        "unit: a suite has run in src/*/x/*/ at http://h, the expander said \"$1 = {}\" twice");
    }

    @Test
    void every_unknown_sentence_is_refused_with_the_nearest_known_one() {
        assertThat(refusal(when("a siute has ran\n- later than 1\n- later then 2")))
                .containsExactly(
                        "g/g.dslr:3: unknown sentence `a siute has ran`; did you mean `a suite has run` (words.dsl:2)?",
                        "g/g.dslr:5: unknown sentence `- later then 2`;"
                                + " did you mean `- later than {seq}` (words.dsl:5)?");
    }

    @Test
    void words_after_a_known_sentence_are_not_ignored() {
        assertThat(refusal(when("a suite has run badly")).get(0)).startsWith("g/g.dslr:3: unknown sentence");
    }

    @Test
    void a_sentence_in_the_wrong_part_is_sent_to_the_right_one() {
        assertThat(refusal(when("say \"x\"")))
                .containsExactly("g/g.dslr:3: `say \"x\"` is in the wrong part of its rule; move it after `then`");
    }

    @Test
    void a_constraint_needs_a_pattern_above_it() {
        assertThat(refusal(when("- later than 1")).get(0)).startsWith("g/g.dslr:3: this constraint has no pattern");
        assertThat(refusal(when("nothing at all\n- later than 1")).get(0))
                .startsWith("g/g.dslr:4: this constraint has no pattern");
    }

    @Test
    void a_sentence_cannot_share_a_line_with_a_keyword() {
        assertThat(refusal(pack(HEAD + "a suite has run\nthen say \"x\"\nend")))
                .containsExactly("g/g.dslr:4: a sentence shares its line with `then`; give it a line of its own");
    }

    @Test
    void a_typo_in_a_vocabulary_is_at_the_sentence_and_names_its_definition() {
        assertThat(refusal(when("a suite has run\n- later than 1\n- with a slip")))
                .singleElement()
                .asString()
                .startsWith("g/g.dslr:5: unknown name `exitCod`")
                .endsWith("in the sentence that words.dsl:7 defines; did you mean `exitCode`?");
    }

    @Test
    void a_name_that_no_sentence_gives_is_refused_at_its_message() {
        assertThat(refusal(pack(HEAD + "a suite has run\nthen\nsay \"{percent}\"\nend"))
                        .get(0))
                .startsWith("g/g.dslr:5: unknown name `percent`");
    }

    @Test
    void a_read_without_an_owner_is_refused_at_the_sentence() {
        assertThat(refusal(when("a suite has run\n- later than 1\n- that failed")))
                .containsExactly(
                        "g/g.dslr:5: the rule \"r\" reads `SuiteRun.exitCode`, which has no owner, in the sentence"
                                + " that words.dsl:8 defines; add @owns(\"SuiteRun.exitCode\") to the rule");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[when]no code",
                "[wen]a = B()",
                "a = B()",
                "[keyword]a = b",
                "[when]a {b:(} = C()",
                "[when]a {b = C()"
            })
    void a_bad_entry_is_refused_at_its_line(String entry) {
        assertThat(refusal(when("a suite has run").with("words.dsl", "\n# words\n" + entry))
                        .get(0))
                .startsWith("words.dsl:3: not a valid entry of a vocabulary; write `[when]");
    }
}
