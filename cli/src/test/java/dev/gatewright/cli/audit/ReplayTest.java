package dev.gatewright.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.listing.CoverageGate;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeGates() {
        cli = CoverageGate.writeEdited(CoverageGate.write(Cli.in(folder)));
    }

    private Cli.Result record(double percent, String... options) {
        return cli.input("{\"type\": \"coverage\", \"suite\": \"unit\", \"percent\": " + percent + "}")
                .run(Stream.concat(Stream.of("check", "-", "--rules=gates", "--record=log"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Path only(String inside, String glob) throws IOException {
        try (var files = Files.newDirectoryStream(folder.resolve(inside), glob)) {
            return files.iterator().next();
        }
    }

    private static void edit(Path file, String from, String to) throws IOException {
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    /** As a forger would, who knows how a record is named. */
    private void forge(String from, String to) throws IOException {
        Path file = only("log", "*.jsonl");
        edit(file, from, to);
        String seal =
                Digests.hex(Digests.of(Files.readAllLines(file).get(0) + "\n")).substring(0, 32);
        Files.move(file, file.resolveSibling("19700101T000000.000Z-" + seal + ".jsonl"));
    }

    @Test
    void verifies_each_decision_under_its_own_pack_settings_subject_and_required_gates() {
        record(85);
        record(85.5, "--set", "coverage.floor=90");
        record(10, "--subject", "other");
        cli.input("{\"type\": \"suite_run\", \"exit_code\": 0}").run("check", "-", "--record=log", "--require=pinning");
        cli.file("gates/coverage/coverage.drl", "gone")
                .file(".gatewright/config.yaml", "settings: {shadowing.mode: warn}");

        assertThat(cli.run("replay", "--verify", "log"))
                .isEqualTo(new Cli.Result(0, "4 of 4 decisions verified\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "decision":"block" | "decision":"allow" | :1: the record was changed or renamed after it was written
            "percent":10.0     | "percent":99.0     | : a fact was changed after it was judged
            "percent":10.0}    | "percent":10.0}~{} | : its number of facts is 2, and was 1 when it was judged
            {"format":1,"id"   | {"format":2,"id"   | :1: this record is of format 2, and this release reads format 1; upgrade
            {"format":1,"id"   | {"id"              | :1: this is no record of a decision
            "sources"          | ~                  | :1: the record is cut short or damaged
            """)
    void names_a_record_that_was_changed_and_still_verifies_the_others(String from, String to, String problem)
            throws IOException {
        record(10);
        Path file = only("log", "*.jsonl");
        edit(file, from, to.replace('~', '\n'));
        record(85);

        Cli.Result result = cli.run("replay", "--verify", "log");

        assertThat(result.err()).startsWith("error: log/" + file.getFileName() + problem);
        assertThat(result.out()).isEqualTo("1 of 2 decisions verified; 1 could not be judged\n");
        assertThat(result.exit()).isOne();
    }

    @Test
    void names_a_changed_or_missing_pack_once() throws IOException {
        record(10);
        record(20);
        Path pack = only("log/packs", "*.json");
        edit(pack, "default: 80", "default: 1");

        assertThat(cli.run("replay", "--verify", "log").err())
                .startsWith("error: log/packs/" + pack.getFileName() + ": the pack was changed after it was kept")
                .endsWith(" and 1 more)\n")
                .hasLineCount(1);
        Files.delete(pack);
        assertThat(cli.run("replay", "--verify", "log").err()).contains(pack.getFileName() + ": the pack is missing");
    }

    @Test
    void a_forged_verdict_with_a_fitting_name_is_caught_by_judging_again() throws IOException {
        record(10);
        forge("\"block\"", "\"allow\"");

        Cli.Result result = cli.run("replay", "--verify", "log");

        assertThat(result.out()).startsWith("allow -> block  log/1970").endsWith("0 of 1 decision verified\n");
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void a_forged_message_fails_though_the_decision_is_the_same() throws IOException {
        record(10);
        forge("too little", "plenty");

        assertThat(cli.run("replay", "--verify", "log").out())
                .startsWith("other findings  log/")
                .contains("  - block thin (unit): plenty\n  + block thin (unit): too little\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "findings": | "hidden":  | 2
            "gates":    | "hidden":  | 2
            "decision": | "hidden":  | 1
            "sources":  | "hidden":  | 1
            "count":1   | "count":2  | 1
            """)
    void a_forged_record_does_not_verify_by_leaving_something_out(String from, String to, int exit) throws IOException {
        record(10);
        forge(from, to);

        Cli.Result result = cli.run("replay", "--verify", "log");

        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.err()).doesNotContain("has a bug");
    }

    @Test
    void a_record_cannot_name_a_pack_outside_its_folder() throws IOException {
        record(10);
        forge("\"pack\":\"sha256:", "\"pack\":\"sha256:../");

        assertThat(cli.run("replay", "--verify", "log").err()).contains("`pack` is no digest");
    }

    @Test
    void another_engines_record_verifies_with_other_line_ends_and_encoding() throws IOException {
        record(10);
        forge("\"engine\":\"", "\"engine\":\"99.");
        Path file = only("log", "*.jsonl");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n\r\n"), StandardCharsets.UTF_16);

        assertThat(cli.run("replay", "--verify", file.toString()).out()).isEqualTo("1 of 1 decision verified\n");
    }

    @Test
    void a_record_whose_name_is_in_capitals_is_not_passed_over() throws IOException {
        record(10);
        Path file = only("log", "*.jsonl");
        Files.move(file, file.resolveSibling(file.getFileName().toString().toUpperCase(Locale.ROOT)));

        assertThat(cli.run("replay", "--verify", "log").out()).isEqualTo("1 of 1 decision verified\n");
    }

    @Test
    void lists_the_decisions_that_a_setting_flips_with_the_findings_behind_them() throws IOException {
        record(85);
        Path flipped = only("log", "*.jsonl");
        record(95);
        record(10);

        assertThat(cli.run("replay", "log", "--set", "coverage.floor=90"))
                .isEqualTo(new Cli.Result(
                        2,
                        "allow -> block  log/" + flipped.getFileName()
                                + "\n  + block thin (unit): too little\n\n1 of 3 decisions would flip\n",
                        ""));
        assertThat(cli.run("replay", "log", "--set", "coverage.floor=81"))
                .isEqualTo(new Cli.Result(0, "0 of 3 decisions would flip\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"--rules", "--add-rules"})
    void an_edited_gate_is_tried_under_the_recorded_settings(String option) {
        record(80);
        record(80, "--set", "coverage.floor=70", "--set", "coverage.label=old");

        Cli.Result result = cli.run("replay", "log", option, "edited", "--format", "json");

        List<Node> differences = result.json().get("differences").items();
        assertThat(result.json().get("judged").whole()).isEqualTo(2);
        assertThat(differences).hasSize(1);
        assertThat(differences.get(0).plainEntries())
                .containsEntry("was", "allow")
                .containsEntry("now", "block");
        assertThat(differences.get(0).get("gained").items())
                .extracting(finding -> finding.get("code").text())
                .containsExactly("thin");
        assertThat(result.err()).contains("`coverage.label` is not in the edited pack");
    }

    @Test
    void counts_decisions_that_stand_with_other_findings() {
        record(10);

        assertThat(cli.run("replay", "log", "--set", "coverage.mode=off"))
                .isEqualTo(new Cli.Result(0, "0 of 1 decision would flip; 1 would stand with other findings\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --verify gates                       | gates: it holds no records
            --verify nowhere                     | nowhere: cannot read it: no such file or folder
            log                                  | there is no edit to try
            log --verify --set coverage.floor=1  | but an edit is given
            log --set coverage.flor=1            | did you mean `coverage.floor`?
            """)
    void never_passes_having_checked_nothing(String arguments, String problem) {
        record(85);

        Cli.Result result = cli.run(("replay " + arguments).split(" ", -1));

        assertThat(result.err()).contains(problem);
        assertThat(result.exit()).isOne();
    }

    @Test
    void a_decision_that_cannot_be_recorded_is_not_given() {
        cli.file("log", "a file");

        Cli.Result result = record(85);

        assertThat(result.err()).startsWith("error: log: cannot write it");
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isOne();
    }

    @Test
    void a_record_of_the_first_release_still_verifies() {
        Path kept = Path.of("src/test/resources/records-format-1").toAbsolutePath();

        assertThat(cli.run("replay", "--verify", kept.toString()).out()).isEqualTo("1 of 1 decision verified\n");
    }
}
