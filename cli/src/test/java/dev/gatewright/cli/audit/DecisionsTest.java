package dev.gatewright.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionsTest {
    @TempDir
    static Path week;

    @BeforeAll
    static void recordAWeek() throws IOException {
        Records.ofAWeek(week);
    }

    private static Cli.Result decisions(String... more) {
        return Cli.in(week)
                .run(Stream.concat(Stream.of("decisions", "log"), Stream.of(more))
                        .toArray(String[]::new));
    }

    private static List<Node> listOf(String key, Cli.Result result) {
        return result.json().get(key).items();
    }

    @Test
    void text_answers_what_stops_work_who_waived_what_and_under_which_rules() {
        Cli.Result result = decisions();

        assertThat(result.exit()).isZero();
        assertThat(result.out())
                .startsWith("""
                        6 decisions, 2026-03-02 09:00 to 2026-03-06 09:00 UTC
                          4 allow, 2 block
                          3 allowed only because a finding was waived or only warns

                        What stops work most
                          stopped  waived  warned advised  finding (gate)
                                2       2       1       0  suite-failed (shadowing)

                        Who waived or approved what
                          2026-03-06 09:00  grace approved db/1.sql: read it
                        """)
                .contains(
                        "  2026-03-03 09:00  ada waived suite-failed (unit): " + Records.REASON
                                + "  [counted in 2 decisions]\n",
                        "  #1 2026-03-02 09:00 to 2026-03-03 10:00; 2026-03-06 09:00  5 decisions, sha256:",
                        "      the rule files of #1\n      shadowing.mode = warn\n",
                        "  2026-03-04 09:00  ALLOW  pr=8, rules #2\n",
                        "        It would block, but it is set to warn\n");
    }

    @Test
    void json_counts_a_waiver_once_and_a_finding_once_in_each_decision() {
        Cli.Result result = decisions("--format=json");

        assertThat(result.json().get("totals").plain())
                .isEqualTo(Map.of("allow", 4L, "wait", 0L, "block", 2L, "escalate", 0L));
        assertThat(listOf("waivers", result))
                .singleElement()
                .satisfies(waiver -> assertThat(waiver.plainEntries())
                        .containsEntry("by", "ada")
                        .containsEntry("first_seen", "2026-03-03T09:00:00Z")
                        .containsEntry("covered", 2L));
        assertThat(listOf("rules", result))
                .extracting(
                        rules -> rules.get("settings").plain(),
                        rules -> rules.get("periods").items().size())
                .containsExactly(tuple(Map.of(), 2), tuple(Map.of("shadowing.mode", "warn"), 1));
        assertThat(listOf("timeline", result).stream()
                        .mapToLong(step -> step.get("totals").get("allow").whole())
                        .sum())
                .isEqualTo(4);
        assertThat(listOf("decisions", result)).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --since=2026-03-04                              | 2
            --until=2026-03-03                              | 4
            --until=2026-03-03T10:00                        | 3
            --since=2026-03-03T11:00+01:00                  | 3
            --since=1h                                      | 0
            --label=pr=7                                    | 4
            --label=pr=7 --decision=block,wait              | 2
            --label=pr=70                                   | 0
            --gate=shadowing                                | 5
            --gate=pinning                                  | 0
            --finding=suite-failed --decision=allow         | 3
            --by=ADA                                        | 2
            --by=grace                                      | 1
            --unit=ticket-1                                 | 0
            --commit=abc                                    | 0
            """)
    void each_filter_narrows_the_decisions(String filters, int matched) {
        Cli.Result result = decisions(("--format=json " + filters).split(" "));

        assertThat(result.json().get("matched").whole()).isEqualTo(matched);
        assertThat(listOf("decisions", result)).hasSize(matched);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --since=03/04/2026                    | --since: `03/04/2026` is no time; write one such as
            --since=2026-02-30                    | --since: `2026-02-30` is no time
            --since=2026-03-05 --until=2026-03-01 | --since: it is not before --until
            --gate=shadowin                       | no record has the gate `shadowin`; did you mean `shadowing`?
            --label=pr                            | the label `pr` is not a name and a value
            --limit=-1                            | --limit: it is below 0
            """)
    void refuses_a_filter_that_cannot_be_meant(String filters, String error) {
        Cli.Result result = decisions(filters.split(" "));

        assertThat(result.err()).startsWith("error: " + error);
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isOne();
    }

    @Test
    void a_mistyped_finding_is_not_taken_for_one_that_never_happened() {
        assertThat(decisions("--finding=suite-faild").out()).contains("did you mean `suite-failed`?");
    }

    @Test
    void a_list_that_is_cut_says_so() {
        assertThat(decisions("--limit=2").out()).endsWith("  4 more; --limit 6 shows all\n");
    }

    @Test
    void a_changed_record_is_named_and_in_no_count_and_a_copy_counts_once(@TempDir Path folder) throws IOException {
        Path failed = Records.record(folder, "2026-03-02T09:00:00Z", Records.FAILURE);
        Path passed = Records.record(folder, "2026-03-02T10:00:00Z", Records.PASS);
        Files.writeString(failed, Files.readString(failed).replace("\"block\"", "\"allow\""));
        Files.copy(passed, Files.createDirectory(folder.resolve("log/run-2")).resolve(passed.getFileName()));

        Cli.Result result = Cli.in(folder).run("decisions", "log");

        assertThat(result.out()).startsWith("""
                1 decision, 2026-03-02 10:00 UTC
                  1 allow
                  left out: 1 file that could not be read, 1 record that another file holds too
                """);
        assertThat(result.err()).startsWith("error: log/" + failed.getFileName() + ":1: the record was changed");
        assertThat(result.exit()).isOne();
    }

    @Test
    void reads_a_record_of_the_first_release() {
        Cli.Result result = Cli.in(week).run("decisions", Records.OF_THE_FIRST_RELEASE.toString(), "--format=json");

        assertThat(result.exit()).isZero();
        assertThat(listOf("decisions", result))
                .singleElement()
                .satisfies(decision -> assertThat(decision.plainEntries())
                        .containsEntry("labels", Map.of())
                        .containsEntry("commit", null));
    }
}
