package dev.gatewright.cli.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.examples.Programs.Run;
import dev.gatewright.internal.pack.Version;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles {@code examples/orchestrator} against this build, and runs it. */
class OrchestratorTest {
    private static final Path EXAMPLE = Programs.EXAMPLES.resolve("orchestrator");
    private static final String STEER = "steer [errors-remain, suite-failed, near-green-lockdown]\n";
    private static final String ROLL_BACK = "roll back [errors-remain, suite-failed, roll-back]\n";
    private static final String END = "retry [suite-failed]\ndone []\n";

    @TempDir
    static Path classes;

    @TempDir
    Path task;

    @BeforeAll
    static void compile_with_only_the_public_api() throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none", "--release", "17", "-d", classes.toString(), "-cp", Programs.classPathWithNoLogger()));
        for (Path source : filesIn(EXAMPLE.resolve("src"))) {
            assertThat(source).content().doesNotContain(".internal.", "gatewright.cli");
            arguments.add(source.toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        assertThat(EXAMPLE.resolve("pom.xml")).content().contains("<gatewright.version>" + Version.ENGINE + "<");
    }

    @BeforeEach
    void copy_the_demo() throws IOException {
        Programs.need("sh");
        Files.createDirectory(task.resolve("work"));
        for (Path file : filesIn(EXAMPLE.resolve("demo"))) {
            Files.copy(file, task.resolve(EXAMPLE.resolve("demo").relativize(file)));
        }
    }

    @Test
    void steers_rolls_back_and_retries_as_its_readme_shows_and_prints_nothing_else() throws Exception {
        Run run = Programs.run(orchestrator());

        assertThat(run).isEqualTo(new Run(0, STEER + ROLL_BACK + STEER + END));
        assertThat(EXAMPLE.resolve("README.md")).content().contains(run.output());
    }

    @Test
    void escalates_when_the_agent_gets_nowhere() throws Exception {
        Files.writeString(task.resolve("agent.sh"), "true");

        Run run = Programs.run(orchestrator());

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.output()).startsWith(STEER.repeat(4) + "escalate [stuck, ");
    }

    @Test
    void resumes_after_a_kill_with_its_checkpoint_and_its_failures() throws Exception {
        String agent = Files.readString(task.resolve("agent.sh"));
        Files.writeString(task.resolve("agent.sh"), agent + "echo edited; exec sleep 120\n");
        Process first = orchestrator().redirectErrorStream(true).start();
        try (BufferedReader output = first.inputReader()) {
            assertThat(output.lines().limit(2)).containsExactly(STEER.strip(), "edited");
        } finally {
            List<ProcessHandle> children = first.descendants().toList();
            first.destroyForcibly().waitFor();
            children.forEach(ProcessHandle::destroyForcibly);
        }
        Files.writeString(task.resolve("agent.sh"), agent);
        Files.writeString(task.resolve("journal.jsonl"), "{\"type\":\"comp", StandardOpenOption.APPEND);

        Run resumed = Programs.run(orchestrator());

        assertThat(resumed.output())
                .contains("a torn last line was set aside")
                .endsWith("\n" + ROLL_BACK + STEER + END);
        assertThat(Programs.run(orchestrator())).isEqualTo(new Run(0, "done []\n"));
    }

    private ProcessBuilder orchestrator() {
        String classPath = classes + File.pathSeparator + Programs.classPathWithNoLogger();
        return Programs.java(classPath, "example.Orchestrator", task.toString());
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
