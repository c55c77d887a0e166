package dev.gatewright.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class RunCommandTest {
    private static final String GREEN_REPORT = "<testsuite><testcase name='a'/></testsuite>";

    private static final String PASSES = "echo 1 passed in 0.1s";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = Cli.in(folder);
    }

    @Test
    void it_passes_on_both_streams_and_the_exit_code_and_keeps_the_output() {
        Cli.Result result = script("printf out; echo err >&2; exit 7");

        assertThat(result.exit()).isEqualTo(7);
        assertThat(result.out()).isEqualTo("out");
        assertThat(result.err()).startsWith("err\n");
        String first = lastFact().get("ref").text();
        script("echo again");
        assertThat(folder.resolve(first)).content().contains("out\n", "err\n");
        assertThat(folder.resolve(lastFact().get("ref").text())).hasContent("again");
    }

    @Test
    void options_after_the_program_are_its_own() {
        assertThat(cli.run("run", "echo", "--suite", "@file", "--help").out()).isEqualTo("--suite @file --help\n");
    }

    @Test
    void it_records_what_the_user_says_of_the_run() {
        script("true", "--suite", "unit", "--purpose", "clean-clone", "--scope", "fast");

        assertThat(lastFact().plainEntries())
                .containsEntry("suite", "unit")
                .containsEntry("purpose", "clean_clone")
                .containsEntry("scope", List.of("fast"));
    }

    @Test
    void a_missing_program_did_not_run() {
        assertThat(cli.run("run", "--", "./missing").exit()).isEqualTo(127);
        assertThat(codes()).containsExactly("suite-not-run");
    }

    @Test
    void a_command_that_a_signal_ended_failed_whatever_it_had_printed() {
        script("echo 'Ran 0 tests in 0.0s'; echo OK; kill -9 $$");

        assertThat(codes()).containsExactly("suite-failed");
    }

    @Test
    void a_damaged_report_is_a_failure() {
        Cli.Result result = script("echo '<testsuite><testca' > r.xml", "--report", "r.xml");

        assertThat(result.err()).contains("r.xml", "counts as failed");
        assertThat(codes()).containsExactly("suite-failed");
    }

    @Test
    void an_old_report_proves_nothing() {
        cli.file("r.xml", GREEN_REPORT);

        assertThat(script("true", "--report", "r.xml").err()).contains("wrote no report");
        assertThat(codes()).containsExactly("no-tests-ran");
    }

    @Test
    void a_green_report_hides_no_failure_that_the_output_shows() {
        String output = "echo 'Ran 2 tests in 0.1s'; echo; echo 'FAILED (failures=1)'";
        script(output + "; echo \"" + GREEN_REPORT + "\" > r.xml", "--report", "r.xml");

        assertThat(codes()).containsExactly("suite-failed");
    }

    @Test
    void what_a_run_writes_of_its_own_leaves_its_pass_fresh() {
        script(
                "echo \"" + GREEN_REPORT + "\" > unnamed.xml; echo 1 > Cargo.lock; " + PASSES,
                "--journal",
                "j[1].jsonl");

        assertThat(cli.run("check", "--journal", "j[1].jsonl").exit()).isZero();
        assertThat(cli.run("check", "j[1].jsonl", "--workspace", ".").exit()).isZero();
    }

    @Test
    void an_edit_during_the_run_makes_its_pass_stale() {
        assertThat(script("echo 1 > app.py; " + PASSES).err()).contains("app.py changed during the run");
        assertThat(codes()).containsExactly("pass-stale");
    }

    @Test
    void a_pass_on_files_that_were_put_aside_meanwhile_is_stale() {
        cli.file("app.py", "new\n");

        script("echo old > app.py; sleep 1; " + PASSES + "; echo new > app.py");

        assertThat(codes()).containsExactly("pass-stale");
    }

    @Test
    void a_file_that_the_run_writes_again_in_passing_leaves_its_pass_fresh() {
        cli.file("app.py", "new\n");

        script("rm app.py; echo new > app.py; sleep 1; " + PASSES);

        assertThat(codes()).isEmpty();
    }

    @Test
    void the_config_says_which_files_count() {
        cli.file(".gatewright/config.yaml", "workspace: {ignore: ['*.txt']}");
        script(PASSES);

        cli.file("notes.txt", "");
        assertThat(codes()).isEmpty();
        cli.file("notes.md", "");
        assertThat(codes()).containsExactly("pass-stale");
    }

    @Test
    void a_build_gives_its_errors_and_a_silent_one_is_green() {
        script("echo 'a.ts(3,5): error TS2322: wrong'; exit 2", "--as", "build");
        assertThat(lastFact().get("errors").items())
                .extracting(error -> error.get("rule").text())
                .containsExactly("TS2322");

        script("true", "--as", "build");
        assertThat(cli.run("check").exit()).isZero();

        script("true", "--as", "build", "--report", "lint.sarif");
        assertThat(codes()).contains("errors-remain");
    }

    @Test
    void output_that_no_runner_prints_is_no_pass_until_the_project_describes_its_runner() {
        script("echo all 3 good");
        assertThat(codes()).containsExactly("output-unread");

        cli.file(
                ".gatewright/runners/ours.yaml",
                "{called: [ours], output: {summary: 'all \\d+ good'}, counts: {passed: '(\\d+)'}}");
        assertThat(script("echo all 3 good").err()).contains("3 passed");
        assertThat(codes()).isEmpty();
    }

    @Test
    void a_test_that_failed_on_the_console_is_the_same_test_in_a_report() {
        cli.file("result", "FAILED tests/cart.py::Cart::total - no\n1 failed in 0.1s");
        script(
                "cat result; test -e passes && echo \"<testsuite><testcase classname='tests.cart.Cart' name='total'/></testsuite>\" > r.xml");
        cli.file("result", "1 passed in 0.1s").file("passes", "");
        cli.run("run", "--report", "r.xml", "--", "sh", "test.sh");

        assertThat(lastFact().get("passed_tests").texts()).containsExactly("tests/cart.py::Cart::total");
        assertThat(cli.run("check").exit()).isZero();
    }

    @Test
    void runners_are_listed_and_a_sample_that_reads_otherwise_fails() {
        assertThat(cli.run("runners", "mocha").out()).contains("mocha  tests", "PASS");
        assertThat(cli.run("runners", "mocah").err()).contains("did you mean `mocha`");
        assertThat(cli.run("runners", "--show", "mocha").out()).contains("called: [mocha");

        cli.file(
                ".gatewright/runners/mocha.yaml",
                "samples:\n  - {command: mocha, output: '  2 passing', expect: {passed: 3}}");
        Cli.Result result = cli.run("runners", "mocha");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).contains("mocha.yaml:2", "`passed` is 2, not 3");
    }

    private Cli.Result script(String text, String... options) {
        cli.file("test.sh", text);
        return cli.run(Stream.of(List.of("run"), List.of(options), List.of("--", "sh", "test.sh"))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }

    private Node lastFact() {
        List<Node> facts = cli.run("facts", ".gatewright/journal.jsonl").jsonLines();
        return facts.get(facts.size() - 1);
    }

    private List<String> codes() {
        return cli.run("check", "--format", "json").codes();
    }
}
