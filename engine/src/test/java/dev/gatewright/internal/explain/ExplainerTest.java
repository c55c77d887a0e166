package dev.gatewright.internal.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.FactReader;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.text.Documents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
    private static final String CLAIM = "{'type':'completion_claim'}";
    private static final String ROLLBACK = "{'type':'rollback','drive':'web'}";

    private static Pack pack;

    private final Setup setup = new Setup();

    @BeforeAll
    static void compile() {
        PackSource source = PackSource.read(Path.of("src/test/resources/explain"));
        pack = PackCompiler.compile(source).load(source);
    }

    private static String probe(String drive, int millis) {
        return "{'type':'probe','drive':'" + drive + "','millis':" + millis + "}";
    }

    private List<String> explain(String name, @Nullable String subject, List<String> journal) {
        Judge judge = setup.judgeWith(pack);
        FactReader reader = new FactReader(judge.factTypes());
        List<Fact> facts = new ArrayList<>();
        journal.forEach(line -> facts.add(reader.read(Documents.json("j", facts.size() + 1, line.replace('\'', '"')))));
        List<String> lines = new ArrayList<>();
        new Explainer(judge, facts)
                .explain(Question.of(name, pack.manifest()), subject)
                .reasons()
                .forEach(reason -> outline(reason, "", lines));
        return lines;
    }

    private String explain(String name, String... journal) {
        return String.join("\n", explain(name, null, List.of(journal))) + "\n";
    }

    private static void outline(Reason reason, String indent, List<String> lines) {
        String place = reason.place().replaceFirst(".*[/\\\\]", "");
        lines.add(indent + reason.text() + (place.isEmpty() ? "" : " @" + place));
        reason.because().forEach(next -> outline(next, indent + " ", lines));
    }

    @Test
    void a_finding_is_traced_through_its_conclusions_to_the_facts_that_a_groupby_hid() {
        assertThat(explain("slow", probe("web", 7), probe("api", 1), probe("web", 500)))
                .isEqualTo("""
                block slow (web): it took 500
                 rule "a slow drive blocks" @speed.drl:23
                  speed.limit is 100
                  Worst(drive: "web", millis: 500)
                   rule "a drive is as slow as its worst probe" @speed.drl:15
                   probe #3 (drive: "web", millis: 500) @j:3
                   probe #1 (drive: "web", millis: 7) @j:1
                """);
    }

    @Test
    void a_long_journal_gives_a_short_answer() {
        List<String> journal = new ArrayList<>(Collections.nCopies(2000, probe("web", 500)));
        for (int drive = 0; drive < 2000; drive++) {
            journal.add(probe("x" + drive, 500));
        }
        assertThat(explain("slow", null, journal))
                .hasSizeLessThan(25)
                .contains("   and 1999 more like probe #2000")
                .endsWith("and 1998 more; --subject picks one");
    }

    @Test
    void a_false_constraint_is_shown_with_the_values_on_both_sides() {
        assertThat(explain("slow", probe("web", 100))).isEqualTo("""
                rule "a slow drive blocks" did not fire @speed.drl:23
                 not met: Worst(millis > $limit, $drive : drive, $millis : millis) @speed.drl:27
                  nearest: Worst(drive: "web", millis: 100)
                   rule "a drive is as slow as its worst probe" @speed.drl:15
                   in the end, probe #1 (drive: "web", millis: 100) @j:1
                  `millis > $limit` is false: millis is 100, and $limit is 100 (speed.limit)
                """);
    }

    @Test
    void a_missing_conclusion_is_followed_into_the_rule_that_would_have_made_it() {
        assertThat(explain("slow", CLAIM)).endsWith("""
                  there is no Worst
                  rule "a drive is as slow as its worst probe" did not fire @speed.drl:15
                   not met: groupby(Probe($drive : drive, $millis : millis); $key : $drive; $worst : max($millis)) @speed.drl:18
                    there is no Probe
                the gate speed is inert: there is no probe
                """);
    }

    @Test
    void what_stood_in_the_way_of_a_not_is_shown() {
        assertThat(explain("slow", probe("web", 500), ROLLBACK)).endsWith("""
                 not met: not Rollback(drive == $drive) @speed.drl:28
                  in the way: rollback #2 (drive: "web") @j:2
                  it had matched: Worst(drive: "web", millis: 500)
                """);
    }

    @Test
    void a_subject_is_answered_from_its_own_facts() {
        List<String> journal = List.of(probe("api", 3), probe("web", 500), probe("db", 4));
        assertThat(explain("slow", "api", journal)).last().asString().contains("millis is 3,");
        assertThat(explain("as slow as", "api", journal)).first().isEqualTo("Worst(drive: \"api\", millis: 3)");
        assertThatThrownBy(() -> explain("slow", "wbe", journal))
                .hasMessageStartingWith("no fact names the subject `wbe`");
    }

    @Test
    void a_conclusion_that_one_subject_lacks_is_not_blamed_on_another() {
        assertThat(explain("busy", probe("api", 3), ROLLBACK))
                .contains("`drive == $drive` is false: drive is \"api\", and $drive is \"web\" (rollback #2, j:2)")
                .endsWith("there is no Probe for this subject\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1       | 0 | `$count > 1` is false: $count is 1
            1 2     | 0 | there is no StepStart
            1 200   | 1 | in the way: Worst(drive: "web", millis: 200)
            1 2     | 1 | `size > 2` is false: size is 2
            1 2 3   | 1 | `$drive.length() > $count` is false: $drive.length() is 3 (rollback #4, j:4), and $count is 3
            """)
    void each_kind_of_condition_says_what_it_lacked(String millis, int claims, String expected) {
        List<String> journal = new ArrayList<>();
        for (String each : millis.split(" ", -1)) {
            journal.add(probe("web", Integer.parseInt(each)));
        }
        journal.add(ROLLBACK);
        journal.addAll(Collections.nCopies(claims, CLAIM));
        assertThat(String.join("\n", explain("busy", null, journal))).contains(expected);
    }

    @Test
    void the_witness_of_an_exists_is_among_a_findings_grounds() {
        String rollback = ROLLBACK.replace("web", "search");
        assertThat(explain("busy", probe("search", 1), probe("search", 2), probe("search", 3), rollback, CLAIM))
                .startsWith("note busy (search)")
                .contains("  completion_claim #5 @j:5\n");
    }

    @Test
    void a_sentence_is_shown_as_it_was_written() {
        assertThat(explain("instant", probe("web", 5))).isEqualTo("""
                rule "no probe takes no time" did not fire @speed.dslr:1
                 not met: - that took no time @speed.dslr:5
                  nearest: probe #1 (drive: "web") @j:1
                  `cached == true` is false: cached is absent
                """);
    }

    @Test
    void a_finding_that_does_not_count_says_why() {
        String waiver = "{'type':'waiver','code':'slow','subject':'web','by':'ann','reason':'cold start'}";
        assertThat(explain("slow", probe("web", 500), waiver))
                .contains("\n waived by ann (cold start), so it is only a note @j:2\n");
        setup.set("speed.mode", "warn", "");
        assertThat(explain("slow", probe("web", 500))).contains("\n speed.mode is warn, so it is only a note\n");
        setup.set("speed.mode", "off", "");
        assertThat(explain("slow", probe("web", 500))).contains("\n speed.mode is off, so the verdict leaves it out\n");
        assertThat(explain("slow", probe("web", 1))).contains("\nspeed.mode is off, so the verdict would leave");
    }

    @Test
    void the_engines_own_finding_is_explained() {
        assertThat(explain("nothing-checked", CLAIM)).startsWith("block nothing-checked (all): ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slwo               | no rule or finding is named `slwo`; did you mean `slow`?
            a slow drive bloks | did you mean `a slow drive blocks`?
            speed              | `speed` is a gate; name one of its findings: slow, busy, instant
            drive is           | `drive is` is in the names of 2 rules; give more of one
            zebra              | `gatewright rules list` shows them
            """)
    void an_unknown_name_gets_a_suggestion(String name, String message) {
        assertThatThrownBy(() -> Question.of(name, pack.manifest())).hasMessageContaining(message);
    }
}
