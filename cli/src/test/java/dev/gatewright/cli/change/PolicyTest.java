package dev.gatewright.cli.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    @TempDir
    Path folder;

    private Shop shop;
    private Cli cli;

    @BeforeEach
    void open() {
        shop = new Shop(folder).with(Shop.POLICY);
        cli = shop.cli;
    }

    @Test
    void verify_runs_what_is_owed_and_no_more() throws Exception {
        shop.commit().cli.file("api/cart.py", "total = 4\n");
        assertThat(cli.run("verify").err()).contains("running api").doesNotContain("running web");
        assertThat(shop.findings("check")).isEmpty();

        cli.file("web/app.js", "show(4)\n");
        assertThat(shop.findings("check")).containsExactly("block check-owed web");
        Cli.Result second = cli.run("verify");
        assertThat(second.err()).contains("running web").doesNotContain("running api");
        assertThat(second.exit()).isZero();

        cli.file("api/test.sh", Shop.FAILS);
        assertThat(shop.findings("verify")).contains("block check-owed api", "block suite-failed default");
    }

    @Test
    void a_check_can_be_paid_by_hand_or_by_a_report() {
        cli.run("start");
        cli.file("api/cart.py", "total = 4\n").file("web/app.js", "show(4)\n").run("run", "sh", "api/test.sh");
        assertThat(shop.findings("check")).containsExactly("block check-owed web");

        cli.file("junit.xml", "<testsuite name='a' tests='1'><testcase classname='a' name='b'/></testsuite>");
        assertThat(cli.run("facts", "--purpose", "clean-clone", "junit.xml").out())
                .contains("\"purpose\":\"clean_clone\"");
        cli.input(cli.run("facts", "--suite", "web", "junit.xml").out()).run("record");
        assertThat(shop.findings("check")).isEmpty();
    }

    @Test
    void verify_with_nothing_to_measure_from_is_an_error() {
        assertThat(cli.run("verify").err()).contains("what has changed is unknown");
        assertThat(shop.with("").cli.run("verify").exit()).isOne();
    }

    @Test
    void an_approval_holds_for_one_content() throws IOException {
        cli.run("start");
        cli.file("migrations/2.md", "drop a\n");
        Files.delete(folder.resolve("migrations/1.sql"));
        assertThat(shop.findings("check"))
                .containsExactly(
                        "escalate approval-needed migrations/1.sql", "escalate approval-needed migrations/2.md");
        assertThat(cli.run("approve", "migrations/2.mb").err()).contains("did you mean `migrations/2.md`");
        assertThat(cli.run("approve", "README.md").err()).contains("does not protect it");

        cli.run("approve", "migrations");
        assertThat(shop.findings("check")).isEmpty();
        cli.file("migrations/2.md", "drop b\n");
        assertThat(shop.findings("check")).containsExactly("escalate approval-needed migrations/2.md");
    }

    @Test
    void a_pull_request_is_judged_by_the_config_and_languages_of_its_base() throws Exception {
        cli.file(".gatewright/languages/python.yaml", "skips: ['@later']\n");
        shop.commit().with("settings: {required-checks.mode: 'off'}\n");
        cli.file(".gatewright/languages/python.yaml", "kinds: {docs: ['*.py']}\n")
                .file("api/test_cart.py", "\n@later\n" + Shop.TEST);
        shop.commit();

        assertThat(shop.findings("check", "--base", "HEAD~"))
                .containsExactlyInAnyOrder(
                        "block check-owed api",
                        "note policy-changed change",
                        "note check-loosened .gatewright/config.yaml",
                        "note test-skipped api/test_cart.py");
        assertThat(cli.run("check", "--base", "HEAD~", "--format", "github").out())
                .contains("::notice file=api/test_cart.py,line=2,title=note test-skipped");
        assertThat(cli.run("check", "--base", "HEAD~", "--format", "sarif").out())
                .contains("\"uri\": \"api/test_cart.py\"", "\"startLine\": 2");
        assertThat(cli.run("verify", "--base", "HEAD~").exit()).isZero();
        assertThat(cli.run("check", "--base", "mian").err()).contains("mian: git knows no such commit");
    }

    @Test
    void the_projects_own_facts_are_judged_with_the_journal_but_not_with_files() {
        shop.with("facts_from: cat own.jsonl\n")
                .cli
                .file("own.jsonl", "{\"type\": \"suite_run\", \"suite\": \"own\", \"exit_code\": 1}\n")
                .file("pass.jsonl", "{\"type\": \"suite_run\", \"exit_code\": 0}\n")
                .run("start");

        assertThat(shop.findings("check")).containsExactly("block suite-failed own");
        assertThat(shop.findings("check", "pass.jsonl")).isEmpty();
        cli.run("waive", "suite-failed", "own", "--reason", "known");
        assertThat(shop.findings("check")).containsExactly("note suite-failed own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            facts_from: [echo broken >&2; exit 3] | config.yaml:1: | exit code 3: broken
            facts_from: [echo hello] | <echo hello>:1 | JSON
            checks: {a: {run: b}} | config.yaml:1 | no `paths`
            checks: {a: {paths: [b]}} | config.yaml:1 | no `run`
            checks: {a: {paths: [b], run: c, as: lint}} | config.yaml:1 | build
            checks: {a: {path: [b], run: c}} | config.yaml:1 | did you mean `paths`
            protect: ['*.{sql,db}'] | config.yaml:1 | names no file
            protect: [../other] | config.yaml:1 | names no file
            """)
    void a_policy_that_cannot_work_gives_no_verdict(String config, String place, String problem) {
        cli.run("start");
        Cli.Result result = shop.with(config).cli.run("check");

        assertThat(result.exit()).isOne();
        assertThat(result.err()).contains(place, problem);
    }
}
