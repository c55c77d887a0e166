package dev.gatewright.cli.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalCommandsTest {
    private static final String RED = "{\"type\": \"suite_run\", \"exit_code\": 1}\n";

    @TempDir
    Path folder;

    @Test
    void record_appends_all_the_facts_or_none() {
        Cli cli = Cli.in(folder);

        assertThat(cli.input(RED).run("record").exit()).isZero();
        assertThat(cli.input(RED + "{\"type\": \"suite_run\", \"exitcod\": 0}")
                        .run("record")
                        .exit())
                .isEqualTo(1);
        assertThat(folder.resolve(".gatewright/journal.jsonl")).content().hasLineCount(1);
    }

    @Test
    void record_says_when_it_sets_a_torn_line_aside() {
        Cli cli = Cli.in(folder).file("j.jsonl", RED + "{\"type\": \"sui");

        assertThat(cli.input(RED).run("record", "--journal", "j.jsonl").err()).contains("warning: j.jsonl:2: a torn");
    }

    @Test
    void a_waiver_shows_in_the_verdict_and_lasts_until_there_is_new_evidence() {
        Cli cli = Cli.in(folder).variable("USER", "ada").input(RED);
        cli.run("record");

        assertThat(cli.run("waive", "suite-failed", "default", "--reason", "the host is down")
                        .exit())
                .isZero();
        assertThat(cli.run("check").out()).contains("It would block, but ada waived it: the host is down", "ALLOW");
        cli.run("record");
        assertThat(cli.run("check").exit()).isEqualTo(2);
    }

    @Test
    void a_stale_pass_can_be_waived_for_the_files_as_they_are() {
        Cli cli = Cli.in(folder).input("{\"type\": \"suite_run\", \"exit_code\": 0, \"revision\": \"old\"}");
        cli.run("record");
        cli.run("waive", "pass-stale", "default", "--reason", "only a comment changed");

        assertThat(cli.run("check").exit()).isZero();
        assertThat(cli.file("a.py", "").run("check", "--format", "json").codes())
                .containsExactly("pass-stale");
        assertThat(cli.run("check").exit()).isEqualTo(2);
    }

    @Test
    void a_mistyped_waiver_is_pointed_out() {
        Cli cli = Cli.in(folder).input(RED);
        cli.run("record");

        assertThat(cli.run("waive", "suite-faild", "default", "--reason", "r").err())
                .startsWith("error:")
                .contains("did you mean `suite-failed`?");
        assertThat(cli.run("waive", "suite-failed", "defualt", "--reason", "r").err())
                .startsWith("warning:")
                .contains("did you mean `default`?");
    }

    @Test
    void a_gitignore_that_a_full_disk_left_empty_is_made_again_and_an_edited_one_is_kept() {
        Cli cli = Cli.in(folder).input("{\"type\": \"suite_run\", \"exit_code\": 0}");

        cli.file(".gatewright/.gitignore", "").run("record");
        assertThat(folder.resolve(".gatewright/.gitignore")).content().contains("/logs/");
        cli.file(".gatewright/.gitignore", "mine\n").run("record");
        assertThat(folder.resolve(".gatewright/.gitignore")).hasContent("mine");
    }
}
