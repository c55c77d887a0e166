package dev.gatewright.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each test stops a real Gatewright process in the middle of a run that follows a pass. */
@DisabledOnOs(OS.WINDOWS)
class InterruptedRunTest {
    private Cli cli;
    private Process gatewright;
    private List<ProcessHandle> tests;

    @BeforeEach
    void startARun(@TempDir Path folder) throws IOException {
        cli = Cli.in(folder).file("test.sh", "trap 'exit 0' TERM; sleep 60 & echo started; wait");
        cli.input("{\"type\": \"suite_run\", \"exit_code\": 0}").run("record");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        gatewright = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", classes, Main.class.getName(), "run", "sh", "test.sh")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(gatewright.inputReader(UTF_8).readLine()).isEqualTo("started");
        tests = gatewright.descendants().toList();
    }

    @AfterEach
    void stopWhatIsLeft() {
        gatewright.destroyForcibly();
        tests.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void a_terminated_run_is_a_failure_even_if_the_command_then_exits_with_0() throws InterruptedException {
        gatewright.toHandle().destroy();

        assertThat(gatewright.waitFor()).isEqualTo(143);
        Cli.Result verdict = cli.run("check", "--format", "json");
        assertThat(verdict.codes()).containsExactly("suite-failed");
        assertThat(verdict.err()).isEmpty();
    }

    @Test
    void a_killed_run_is_recorded_once_by_whoever_next_reads_the_journal() throws InterruptedException {
        assertThat(cli.run("check", "--format", "json").codes()).containsExactly("run-under-way");

        gatewright.destroyForcibly().waitFor();

        Cli.Result verdict = cli.run("check", "--format", "json", ".gatewright/journal.jsonl");
        assertThat(verdict.codes()).containsExactly("suite-failed");
        assertThat(verdict.err()).contains("a run was killed");
        assertThat(cli.run("facts", ".gatewright/journal.jsonl").out()).hasLineCount(2);
    }
}
