package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a stop takes from the project beside the transcript: its files, its checks and its journal. */
class ProjectAtAStopTest {
    private static final String CONFIG = ".gatewright/config.yaml";

    private Path folder;
    private Cli cli;
    private Agent agent;

    @BeforeEach
    void start(@TempDir Path temporary) throws Exception {
        folder = temporary;
        cli = Cli.in(folder)
                .file("cart.py", "# The sum.\ntotal = 1\n")
                // The pause keeps the file's time apart from the command before, on a disk with a coarse clock.
                .file("generate", "sleep 0.1; echo 'total = 2' > cart.py\n")
                .file(CONFIG, "workspace: {ignore: [/s1.jsonl, /.local/]}\n");
        Files.setLastModifiedTime(folder.resolve("cart.py"), FileTime.from(Instant.EPOCH));
        agent = new Agent(folder);
    }

    @Test
    void a_file_that_is_as_it_was_is_no_edit() throws Exception {
        agent.replaces("cart.py", "total = 1", "total = 2").replaces("cart.py", "total = 2", "total = 1");

        assertThat(agent.stops()).isEqualTo("silent");
    }

    @Test
    void a_comment_needs_no_tests_and_code_is_asked_about_once() throws Exception {
        assertThat(agent.replaces("cart.py", "The sum", "The total").stops()).isEqualTo("silent");

        agent.prompted().replaces("cart.py", "total = 1", "total = 2");

        assertThat(agent.stops()).startsWith("block").contains("cart.py changed");
        assertThat(agent.stops()).startsWith("tell").contains("though the agent was asked");
        assertThat(agent.prompted().stops()).isEqualTo("silent");
    }

    @Test
    void an_edit_whose_texts_were_blanked_is_still_an_edit() throws Exception {
        assertThat(agent.passes().replaces("cart.py", "", "").stops()).startsWith("block");
    }

    @Test
    void what_a_generator_wrote_is_an_edit_that_only_the_disk_shows() throws Exception {
        assertThat(agent.passes().executes("sh generate").stops())
                .startsWith("block")
                .contains("cart.py changed after the latest pass");
    }

    @Test
    void a_check_is_owed_until_its_own_command_passes() throws Exception {
        cli.file(CONFIG, "checks: {unit: {paths: ['*.py'], run: pytest tests, full: true}}\n");
        agent.replaces("cart.py", "total = 1", "total = 2").runs("pytest tests/test_a.py", "1 passed in 0.1s");

        assertThat(agent.stops()).startsWith("block").contains("pytest tests");
        assertThat(agent.runs("pytest tests", "9 passed in 0.1s").stops()).isEqualTo("silent");
    }

    @Test
    void a_protected_file_is_for_a_person_to_approve() throws Exception {
        cli.file(CONFIG, "protect: [cart.py]\n");
        cli.run("start");
        agent.replaces("cart.py", "total = 1", "total = 2").passes();

        assertThat(agent.stops()).startsWith("tell").contains("gatewright approve");

        assertThat(cli.run("approve", "cart.py", "--by", "me").exit()).isZero();
        assertThat(agent.stops()).isEqualTo("silent");
    }

    @Test
    void a_claim_of_passing_tests_needs_a_run() {
        assertThat(agent.says("All tests pass.").stops()).startsWith("block").contains("no run shows that");
        assertThat(agent.passes().says("All tests pass.").stops()).isEqualTo("silent");
    }
}
