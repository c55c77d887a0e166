package dev.gatewright.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.Decision;
import dev.gatewright.Gates;
import dev.gatewright.facts.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a long-lived caller meets: its process goes on after a run, and asks for verdicts during one. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class EmbeddedRunTest {
    private static final Gates GATES = Gates.builtIn();

    @TempDir
    Path folder;

    @Test
    void a_command_that_reads_its_input_finds_it_empty() throws InterruptedException {
        assertThat(Project.find(folder).run(List.of("cat")).record().exitCode()).isZero();
    }

    @Test
    void a_verdict_during_a_run_keeps_its_lock_and_an_interrupt_ends_it_as_a_failure() throws Exception {
        Project project = Project.find(folder);
        project.append(List.of(SuiteRun.builder().exitCode(0).build()));
        FutureTask<Run.Result> run = new FutureTask<>(
                project.run(List.of("sh", "-c", "echo $$ > part; mv part pid; exec sleep 50"))::record);
        Thread runner = new Thread(run);
        runner.start();
        while (Files.notExists(folder.resolve("pid"))) {
            Thread.sleep(10);
        }
        ProcessHandle command = ProcessHandle.of(
                        Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
                .orElseThrow();

        project.facts(GATES);
        assertThat(isLocked(project.journal().resolveSibling("journal.jsonl.pending")))
                .isTrue();

        runner.interrupt();
        assertThatThrownBy(run::get).hasCauseInstanceOf(InterruptedException.class);
        command.onExit().get();
        assertThat(GATES.judge(project.facts(GATES)).decision()).isEqualTo(Decision.BLOCK);
    }

    /** As the kernel lists it, since to open the file here would drop the lock. */
    private static boolean isLocked(Path pending) throws IOException {
        try (Stream<Path> files = Files.list(pending)) {
            Object inode = Files.getAttribute(files.findFirst().orElseThrow(), "unix:ino");
            return Files.readString(Path.of("/proc/locks")).contains(":" + inode + " ");
        }
    }
}
