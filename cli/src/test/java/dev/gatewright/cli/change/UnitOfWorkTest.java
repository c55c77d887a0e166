package dev.gatewright.cli.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnitOfWorkTest {
    @TempDir
    Path folder;

    private Shop shop;
    private Cli cli;

    @BeforeEach
    void open() {
        shop = new Shop(folder);
        cli = shop.cli;
    }

    private List<Path> filesIn(String path) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(path))) {
            return files.sorted().toList();
        }
    }

    @Test
    void start_puts_old_work_aside_and_prune_keeps_its_journal() throws IOException {
        cli.run("start", "../ticket 7");
        cli.file("api/test.sh", Shop.FAILS).run("run", "sh", "api/test.sh");
        assertThat(cli.run("start").err()).contains("-..-ticket-7.jsonl");
        assertThat(cli.run("check").out()).contains("no file has changed since the start of this work", "ALLOW");

        cli.run("run", "sh", "web/test.sh");
        assertThat(cli.run("prune", "--keep-days", "1").err()).contains("nothing to prune");
        assertThat(cli.run("prune").err()).contains("freed");
        assertThat(filesIn(".gatewright/logs"))
                .singleElement()
                .satisfies(log -> assertThat(log).content().contains("2 passed"));
        assertThat(filesIn(".gatewright/journal.jsonl.earlier"))
                .singleElement()
                .satisfies(journal -> assertThat(shop.findings("check", journal.toString()))
                        .containsExactly("block suite-failed default"));
    }

    @Test
    void the_first_run_is_the_start_and_a_deleted_journal_ends_it() throws IOException {
        cli.run("run", "sh", "api/test.sh");
        cli.file("api/test_cart.py", "");
        assertThat(cli.run("check").out())
                .contains("api/test_cart.py changed after the latest pass", "`test_total` was removed");

        Files.delete(folder.resolve(".gatewright/journal.jsonl"));
        cli.run("run", "sh", "api/test.sh");
        assertThat(shop.findings("check")).isEmpty();
    }

    @Test
    void with_no_checks_only_code_owes_a_run() {
        cli.run("start");
        cli.file("README.md", "More.\n").file("api/cart.py", "total = 3  # why\n");
        assertThat(shop.findings("check")).containsExactly("note nothing-owed change");

        cli.file("api/cart.py", "total = 4\n");
        assertThat(shop.findings("check")).containsExactly("block check-owed tests");
        cli.run("waive", "check-owed", "tests", "--reason", "it cannot be tested here");
        assertThat(shop.findings("check")).containsExactly("note check-owed tests");
        cli.file("api/cart.py", "total = 5\n");
        assertThat(shop.findings("check")).containsExactly("block check-owed tests");
    }

    @Test
    void skipping_a_failed_test_blocks_until_it_is_waived() {
        cli.file("api/test.sh", Shop.FAILS).run("run", "sh", "api/test.sh");
        cli.file("api/test_cart.py", "@pytest.mark.skip\n" + Shop.TEST)
                .file("api/test.sh", Shop.PASSES)
                .run("run", "sh", "api/test.sh");
        assertThat(shop.findings("check")).containsExactly("block test-skipped api/test_cart.py::test_total");

        cli.run("waive", "test-skipped", "api/test_cart.py::test_total", "--reason", "the feature is gone");
        assertThat(shop.findings("check")).containsExactly("note test-skipped api/test_cart.py::test_total");
    }

    @Test
    void a_run_of_files_that_were_then_put_back_is_stale() {
        cli.file(
                        "swap.sh",
                        "cp api/cart.py .gatewright/kept; echo 1 > api/cart.py; sleep 0.6; cp .gatewright/kept api/cart.py\n"
                                + Shop.PASSES)
                .file("touch.sh", "touch api/cart.py; sleep 0.2\n" + Shop.PASSES);
        cli.run("run", "sh", "touch.sh");
        assertThat(shop.findings("check")).isEmpty();

        cli.run("run", "sh", "swap.sh");
        assertThat(cli.run("check").out()).contains("api/cart.py changed after the latest pass");
    }

    @Test
    void a_baseline_of_uncommitted_files_is_called_so() throws Exception {
        shop.commit().cli.file("api/cart.py", "total = 4\n").run("run", "--purpose", "baseline", "sh", "api/test.sh");
        cli.run("run", "sh", "api/test.sh");

        assertThat(cli.run("check").out()).contains("its baseline was taken after api/cart.py had changed", "ALLOW");
    }

    @Test
    void the_project_is_the_top_of_the_repository_unless_that_is_the_home() throws Exception {
        shop.commit();
        Cli.in(folder.resolve("web")).variable("HOME", folder.toString()).run("start");
        Cli.in(folder.resolve("api")).run("start");

        assertThat(folder.resolve("web/.gatewright")).exists();
        assertThat(folder.resolve("api/.gatewright")).doesNotExist();
        assertThat(folder.resolve(".gatewright/journal.jsonl")).exists();
    }

    @Test
    void a_damaged_start_is_an_error_that_start_clears() {
        cli.run("start");
        cli.file(".gatewright/journal.jsonl.start/files.zip", "");
        assertThat(cli.run("check").err()).contains("damaged", "gatewright start");

        cli.run("start");
        assertThat(cli.run("check").exit()).isZero();
    }

    @Test
    void a_long_list_of_test_ids_is_kept_beside_the_journal() {
        String cases = IntStream.range(0, 501)
                .mapToObj(number -> "<testcase classname='a' name='t" + number + "'/>")
                .collect(Collectors.joining());
        cli.file("all.txt", "<testsuite name='a'>" + cases + "</testsuite>")
                .run("run", "--report", "junit.xml", "cp", "all.txt", "junit.xml");

        assertThat(folder.resolve(".gatewright/journal.jsonl"))
                .content()
                .contains("\"passed\":501")
                .doesNotContain("t500");
        assertThat(cli.run("prune").err()).contains("nothing to prune");
        assertThat(cli.run("facts").out()).contains("t500");
    }
}
