package dev.gatewright.internal.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseRunTest {
    private static final String LARGE = "{type: file, path: a, bytes: 12}";
    private static final String LARGE_LOCK = "{type: file, path: lock, bytes: 12}";
    private static final String TOO_LARGE = "{code: too-large, effect: block, subject: all}";

    private static String oneCase(String facts, String decision, String findings) {
        return "- {name: it, facts: [%s], expect: {decision: %s, findings: [%s]}}".formatted(facts, decision, findings);
    }

    private static List<String> differences(String path, String facts, String decision, String findings) {
        return CaseRun.of(SmallPack.with(path, oneCase(facts, decision, findings)))
                .results()
                .get(0)
                .differences();
    }

    @Test
    void a_gate_that_warns_is_tested_as_enforced_and_without_the_other_gates() {
        assertThat(differences("size/cases.yaml", LARGE_LOCK, "block", TOO_LARGE))
                .isEmpty();
    }

    @Test
    void naming_the_finding_of_another_gate_turns_that_gate_on() {
        String both = TOO_LARGE + ", {code: locked, effect: wait, subject: lock}";
        assertThat(differences("size/cases.yaml", LARGE_LOCK, "block", both)).isEmpty();
    }

    @Test
    void a_case_outside_any_gate_meets_the_whole_pack_in_its_declared_modes() {
        assertThat(differences("cases.yaml", LARGE_LOCK, "block", TOO_LARGE))
                .containsExactly(
                        "the decision is wait, not block",
                        "in too-large, effect is \"note\", not \"block\"",
                        "unexpected {code: locked, effect: wait, subject: \"lock\", cites: 1}: a lock file waits");
    }

    @Test
    void a_note_can_be_held_to_the_effect_that_it_would_have() {
        String note = "{code: too-large, effect: note, would: block, subject: all}";
        assertThat(differences("cases.yaml", LARGE, "allow", note)).isEmpty();
    }

    @Test
    void facts_that_the_gate_does_not_apply_to_are_no_proof_that_it_allows() {
        assertThat(differences("size/cases.yaml", "{type: rollback}", "allow", ""))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("unexpected {code: nothing-checked");
    }

    @Test
    void a_loose_expectation_does_not_take_the_finding_of_a_strict_one() {
        String looseFirst = TOO_LARGE + ", {code: too-large, effect: block, subject: all, cites: 1}";
        assertThat(differences("size/cases.yaml", LARGE + ", " + LARGE_LOCK, "block", looseFirst))
                .isEmpty();
    }

    @Test
    void one_finding_does_not_meet_two_expectations() {
        assertThat(differences("size/cases.yaml", LARGE, "block", TOO_LARGE + ", " + TOO_LARGE))
                .containsExactly("missing {code: too-large, effect: block, subject: \"all\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data: {half: 6}, cites: [1], message: 12 b |
            data: {half: 6.5}                          | in too-large, data.half is 6.0, not 6.5
            would: wait                                | in too-large, would is null, not "wait"
            cites: 2                                   | in too-large, cites is 1, not 2
            cites: [1, 2]                              | in too-large, cites is [1], not [1,2]
            message: lines                             | in too-large, message is "12 bytes", without "lines"
            """)
    void compares_what_the_case_names(String more, String difference) {
        String finding = "{code: too-large, effect: block, subject: all, " + more + "}";
        assertThat(differences("size/cases.yaml", LARGE, "block", finding))
                .isEqualTo(difference == null ? List.of() : List.of(difference));
    }

    @Test
    void fails_a_verdict_that_rests_on_the_order_of_the_rules() {
        assertThat(differences("race/cases.yaml", "{type: rollback}", "allow", ""))
                .contains("reversed: the decision is block, not allow");
    }

    @Test
    void a_rule_that_throws_fails_its_case() {
        CaseRun run = CaseRun.of(
                SmallPack.with("race/cases.yaml", oneCase("{type: file, path: broken, bytes: 1}", "allow", "")));
        assertThat(run.passed()).isFalse();
        assertThat(run.problems())
                .singleElement()
                .asString()
                .startsWith(
                        "race/cases.yaml:1: the case \"it\" fails (race/race.drl:20: the rule \"a lock file waits\"");
    }

    @Test
    void reads_json_with_settings_and_tells_which_rules_never_fired() {
        CaseRun run = CaseRun.of(SmallPack.with("size/cases.json", """
                [{"name": "it", "settings": {"size.most": 12},
                \t"facts": [{"type": "file", "path": "lock", "bytes": 12}], "expect": {"decision": "allow"}}]
                """));
        assertThat(run.passed()).isTrue();
        assertThat(run.unfired())
                .extracting(RuleSpec::name)
                .containsExactly("a rollback is seen", "an unseen rollback blocks", "a file is small");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            settings   | setings    | 2: unknown key `setings`; did you mean `settings`?
            size.most  | size.mots  | 2: there is no setting `size.mots`; did you mean `size.most`?
            type: file | type: flie | 4: unknown fact type `flie`; did you mean `file`?
            n: block   | n: blok    | 6: unknown decision `blok`; did you mean `block`?
            too-large  | to-large   | 8: no rule gives the finding `to-large`; did you mean `too-large`?
            subject    | subjct     | 8: unknown key `subjct`; did you mean `subject`?
            other      | it         | 9: an earlier case is also named `it`; rename one
            '[{type: rollback}]' | [] | 9: the case has no facts; list them under `facts`
            ', expect: {decision: allow}' | '' | 9: the case expects nothing; add `expect` with a `decision` and `findings`
            """)
    void refuses_a_slip_at_its_own_line(String right, String wrong, String error) {
        String cases = """
                - name: it
                  settings: {size.most: 1}
                  facts:
                    - {type: file, path: a, bytes: 2}
                  expect:
                    decision: block
                    findings:
                      - {code: too-large, effect: block, subject: all}
                - {name: other, facts: [{type: rollback}], expect: {decision: allow}}
                """;
        assertThatThrownBy(() -> CaseRun.of(SmallPack.with("size/cases.yaml", cases.replace(right, wrong))))
                .isInstanceOf(RulesException.class)
                .hasMessage("size/cases.yaml:" + error);
    }

    @Test
    void refuses_a_file_with_no_cases() {
        assertThatThrownBy(() -> CaseRun.of(SmallPack.with("size/cases.yaml", "# later\n")))
                .hasMessageStartingWith("size/cases.yaml:1: it holds no list of cases");
    }
}
