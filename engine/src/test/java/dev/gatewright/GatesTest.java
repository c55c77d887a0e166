package dev.gatewright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.JudgmentException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.HookEvent;
import dev.gatewright.facts.PaneLog;
import dev.gatewright.facts.Rollback;
import dev.gatewright.facts.Waiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine with a pack of its own, since it knows no gate by name. */
class GatesTest {
    private static final Fact LONG_LOG = log("a", 11);

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeThePack() throws IOException {
        Path gate = Files.createDirectories(folder.resolve("pack/logs"));
        Files.writeString(gate.resolve("gate.yaml"), """
                summary: Logs are not too long.
                applies_to: [pane_log]
                settings:
                  most: {default: 10, min: 0, max: 1000}
                """);
        Files.writeString(gate.resolve("logs.drl"), """
                declare Echo
                    count : long
                end
                rule "a log is short"
                    @owns("PaneLog.bytes")
                    @finding("too-long") @effect("block") @remedy("Trim {subject} to {most} bytes.")
                when
                    Setting(name == "logs.most", $most : number)
                    $log : PaneLog(bytes > $most)
                then
                    findings.about($log.session()).because("{} has {} bytes", $log.session(), $log.bytes())
                        .with("most", (long) $most);
                end
                rule "throws" when Rollback(drive == "throws") then throw new IllegalStateException("on purpose"); end
                rule "throws in a condition" when Rollback(drive.startsWith("short"), drive.charAt(9) == 'x') then end
                rule "loops" when Rollback(drive == "loops") then
                    while (true) { try { "".length(); } catch (Exception ignored) { } }
                end
                rule "starts to echo" when Rollback(drive == "echoes") then insert(new Echo(0)); end
                rule "echoes" when Echo($count : count) then insert(new Echo($count + 1)); end
                rule "joins all with all" when HookEvent() HookEvent() HookEvent() HookEvent() then end
                rule "joins by a key that all share" when
                    Rollback($drive : drive, drive == "shared") Rollback(drive == $drive) Rollback(drive == $drive)
                then end
                """);
    }

    @Test
    void a_finding_has_the_real_values_and_cites_what_the_rule_matched() {
        Verdict verdict = gates().build().judge(List.of(log("b", 1), LONG_LOG.withSource("run.jsonl:2")));

        assertThat(verdict.decision()).isEqualTo(Decision.BLOCK);
        assertThat(verdict.toJson()).endsWith("""
                "gates":{"logs":"applied"},"findings":[{"gate":"logs","rule":"a log is short","code":"too-long",\
                "effect":"block","subject":"a","message":"a has 11 bytes","remedy":"Trim a to 10 bytes.",\
                "data":{"most":10},"evidence":[{"seq":2,"type":"pane_log","source":"run.jsonl:2"}]}]}""");
    }

    @Test
    void braces_in_a_fact_stay_text() {
        Finding finding =
                gates().build().judge(List.of(log("{}{most}", 11))).findings().get(0);
        assertThat(finding.message()).isEqualTo("{}{most} has 11 bytes");
        assertThat(finding.remedy()).isEqualTo("Trim {}{most} to 10 bytes.");
    }

    @Test
    void a_later_state_replaces_the_earlier_one() {
        Verdict verdict = gates().build().judge(List.of(LONG_LOG, log("a", 10)));
        assertThat(verdict.decision()).isEqualTo(Decision.ALLOW);
        assertThat(verdict.factCount()).isEqualTo(2);
    }

    @Test
    void a_setting_changes_the_verdict_and_the_digest_unless_it_is_the_default() {
        Gates relaxed = gates().set("logs.most", 11).build();
        assertThat(relaxed.judge(List.of(LONG_LOG)).decision()).isEqualTo(Decision.ALLOW);
        assertThat(relaxed.judge(List.of(LONG_LOG)).settings()).containsEntry("logs.most", 11L);
        assertThat(gates().build().digest())
                .isNotEqualTo(relaxed.digest())
                .isEqualTo(gates().set("logs.most", 10.0).build().digest());
    }

    @Test
    void a_setting_is_checked_by_name_type_and_range() {
        assertThatThrownBy(gates().set("logs.mots", 1)::build)
                .hasMessage("there is no setting `logs.mots`; did you mean `logs.most`?");
        assertThatThrownBy(gates().set("logs.most", 1.5)::build)
                .hasMessage("`logs.most` is `1.5`; give it a whole number");
        assertThatThrownBy(gates().set("logs.most", 1001)::build)
                .hasMessage("`logs.most` is 1001, out of range; give it 0 to 1000");
    }

    @Test
    void other_settings_than_the_expected_ones_are_refused() {
        String digest = gates().build().digest();
        assertThat(gates().expectRules(digest).build().digest()).isEqualTo(digest);
        assertThatThrownBy(gates().expectRules(digest).set("logs.mode", "warn")::build)
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("not the expected " + digest);
    }

    @Test
    void a_gate_that_warns_keeps_the_effect_that_it_would_have() {
        assertThat(gates().set("logs.mode", "warn")
                        .build()
                        .judge(List.of(LONG_LOG))
                        .findings())
                .extracting(Finding::effect, Finding::would)
                .containsExactly(tuple(Effect.NOTE, Optional.of(Effect.BLOCK)));
    }

    @Test
    void a_waiver_covers_only_what_came_before_it() {
        Fact waiver = Waiver.builder()
                .code("logs")
                .subject("a")
                .by("lead")
                .reason("known")
                .build();
        Gates gates = gates().build();
        assertThat(gates.judge(List.of(LONG_LOG, waiver)).toJson())
                .contains("\"effect\":\"note\",\"would\":\"block\",\"waived\":{\"by\":\"lead\",\"reason\":\"known\"}");
        assertThat(gates.judge(List.of(LONG_LOG, waiver, LONG_LOG)).decision()).isEqualTo(Decision.BLOCK);
    }

    @Test
    void checking_nothing_is_never_a_pass() {
        List<Fact> claim = List.of(CompletionClaim.builder().build());
        assertThatThrownBy(() -> gates().build().judge(List.of())).isInstanceOf(InputException.class);
        assertThat(gates().require("logs").build().judge(claim).findings())
                .extracting(Finding::code, Finding::subject)
                .containsExactly(tuple("nothing-checked", "all"), tuple("gate-inert", "logs"));
        assertThat(gates().require("logs")
                        .set("logs.mode", "off")
                        .build()
                        .judge(List.of(LONG_LOG))
                        .findings())
                .extracting(Finding::code)
                .containsExactly("nothing-checked", "gate-inert");
        assertThatThrownBy(gates().require("log")::build).hasMessageEndingWith("did you mean `logs`?");
    }

    @Test
    void a_subject_is_judged_alone_and_a_mistyped_one_is_not_allowed() {
        List<Fact> facts = List.of(LONG_LOG, log("b", 1));
        Gates gates = gates().build();
        assertThat(gates.judge(facts, "b").decision()).isEqualTo(Decision.ALLOW);
        assertThat(gates.judge(facts, "a").findings()).extracting(Finding::code).containsExactly("too-long");
        assertThat(gates.judge(facts, "B").findings()).extracting(Finding::code).containsExactly("nothing-checked");
    }

    @Test
    void a_rule_that_throws_is_an_error_at_its_line_and_spoils_no_later_verdict() {
        Gates gates = gates().build();
        assertThatThrownBy(() -> gates.judge(List.of(log("a", 1), drive("throws"))))
                .isInstanceOf(JudgmentException.class)
                .hasMessageContaining("logs.drl:14: the rule \"throws\" failed (IllegalStateException: on purpose)");
        assertThatThrownBy(() -> gates.judge(List.of(LONG_LOG, drive("short"))))
                .isInstanceOf(JudgmentException.class)
                .hasMessageContaining("logs.drl:15: the rule \"throws in a condition\" failed");
        assertThat(gates.judge(List.of(LONG_LOG)).findings()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"loops", "echoes"})
    void a_rule_that_never_ends_is_stopped_at_the_deadline(String drive) {
        assertStopped(List.of(log("a", 1), drive(drive)));
    }

    @Test
    void a_cross_join_is_stopped_at_the_deadline() {
        assertStopped(Collections.nCopies(
                1000, HookEvent.builder().session("s").event("Stop").build()));
    }

    @Test
    void so_is_a_join_that_an_index_answers() {
        assertStopped(Collections.nCopies(3000, drive("shared")));
    }

    @Test
    void an_interrupt_is_an_error_and_stays_set() {
        Gates gates = gates().build();
        Thread.currentThread().interrupt();
        Throwable failure = catchThrowable(() -> gates.judge(List.of(drive("loops"))));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure).hasMessageContaining("judging was interrupted");
    }

    @Test
    void closed_gates_judge_nothing() {
        Gates gates = gates().build();
        gates.close();
        assertThatThrownBy(() -> gates.judge(List.of(LONG_LOG))).isInstanceOf(IllegalStateException.class);
    }

    private static void assertStopped(List<Fact> facts) {
        Gates gates = gates().deadline(Duration.ofMillis(200)).build();
        assertThatThrownBy(() -> gates.judge(facts))
                .isInstanceOf(JudgmentException.class)
                .hasMessageContaining("ran past the deadline of 0.2 s");
    }

    private static Gates.Builder gates() {
        return Gates.builder().rules(folder.resolve("pack")).cache(folder.resolve("cache"));
    }

    private static Fact log(String session, long bytes) {
        return PaneLog.builder().session(session).bytes(bytes).build();
    }

    private static Fact drive(String name) {
        return Rollback.builder().drive(name).build();
    }
}
