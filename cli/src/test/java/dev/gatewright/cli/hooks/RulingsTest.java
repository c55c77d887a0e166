package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways to learn afterwards what the hook said, or would have said. */
class RulingsTest {
    @TempDir
    Path folder;

    private Cli cli;
    private Agent agent;

    @BeforeEach
    void start() {
        cli = Cli.in(folder);
        agent = new Agent(folder);
    }

    @Test
    void last_stop_gives_the_latest_ruling_with_the_exit_codes_of_check() {
        agent.edits("a.py").fails(1).stops();
        Result held = cli.run("last-stop");
        assertThat(held.out()).contains("`pytest -q` failed", "BLOCK", "in session s1");
        assertThat(held.exit()).isEqualTo(2);

        agent.stops("--set=agent-stop.max_idle_blocks=1");
        assertThat(cli.run("last-stop").exit()).as("let go over a failure").isEqualTo(3);

        agent.prompted().edits("a.py").passes().stops();
        assertThat(cli.run("last-stop", "--format", "json")
                        .json()
                        .get("decision")
                        .text())
                .isEqualTo("allow");
    }

    @Test
    void last_stop_fails_unless_the_hook_answered_that_very_stop() throws IOException {
        assertThat(cli.run("last-stop").err()).contains("no hook has answered a stop");

        agent.edits("a.py").passes().stops();
        assertThat(cli.run("last-stop", "--session", "s1").exit()).isZero();
        assertThat(cli.run("last-stop", "--session", "s2").exit()).isOne();
        Path began = Files.createFile(folder.resolve("began"));
        Files.setLastModifiedTime(began, FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(cli.run("last-stop", "--newer-than", "began").exit()).isOne();

        agent.sends("transcript_path", "missing.jsonl").stops();
        Result failed = cli.run("last-stop");
        assertThat(failed.err()).contains("failed or has not finished");
        assertThat(failed.exit()).isOne();
    }

    @Test
    void a_recorded_stop_verifies_and_takes_an_edit_to_either_pack() {
        agent.edits("a.py").fails(1).stops("--record", "decisions", "--label", "pr=7");

        assertThat(cli.run("decisions", "decisions", "--label", "pr=7").out())
                .contains("suite-failed", "finding-stands");
        assertThat(cli.run("replay", "decisions", "--verify").out()).isEqualTo("2 of 2 decisions verified\n");
        assertThat(cli.run("replay", "decisions", "--set=shadowing.mode=warn").out())
                .endsWith("1 of 1 decision would flip\n");
        assertThat(cli.run("replay", "decisions", "--stop-pack", "--set=agent-stop.max_blocks=9"))
                .isEqualTo(new Result(0, "0 of 1 decision would flip\n", ""));
    }

    @Test
    void each_turn_end_of_an_old_session_is_judged_by_what_was_known_then() {
        agent.says("It sums.").prompted().edits("a.py").fails(1).says("Done.");
        agent.prompted().edits("a.py").passes().says("Fixed.");

        Result turns = cli.file("old.jsonl", agent.transcript()).run("check", "--each", "--turns", "old.jsonl");

        assertThat(turns.jsonLines())
                .extracting(end -> end.get("answer").text())
                .containsExactly("silent", "hold", "silent");
        assertThat(turns.err()).contains("suite-failed");
    }
}
