package dev.gatewright.release.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.release.Folders;
import dev.gatewright.release.InProcess;
import dev.gatewright.release.InProcess.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens a project as the first release stored it. Its pack differs from that release's in one comparison. */
class FormatOneTest {
    private static final Path STORED = Path.of("format-1");
    private static final String JOURNAL = ".gatewright/journal.jsonl";

    @TempDir
    Path project;

    @BeforeEach
    void restore() throws IOException {
        Folders.copy(STORED, project);
        Path own = Files.createDirectory(project.resolve(".gatewright"));
        for (String name : List.of("config.yaml", "journal.jsonl")) {
            Files.move(project.resolve(name), own.resolve(name));
        }
    }

    @Test
    void the_stored_files_are_never_edited() throws Exception {
        assertThat(Folders.digestOf(STORED))
                .isEqualTo("29bdf679eb9d37970581cfcd83ff1ad106872f1bd45fca7df486a7b19a7d850c");
    }

    @Test
    void the_journal_opens_whole_and_takes_more_facts() throws IOException {
        String stored = Files.readString(project.resolve(JOURNAL));

        assertThat(run("facts " + JOURNAL).out()).isEqualTo(stored);
        assertThat(run("waive errors-remain web --reason known --by ops").exit())
                .isZero();
        assertThat(Files.readString(project.resolve(JOURNAL)))
                .startsWith(stored)
                .contains("known");
    }

    @Test
    void the_config_and_its_edited_pack_give_the_same_findings() {
        Result check = run("check " + JOURNAL);

        assertThat(check.out().lines().filter(line -> line.matches("[a-z].*")))
                .containsExactly(
                        "escalate completed-without-outputs (deliverables, about fetch)",
                        "escalate completed-over-failure (shadowing, about unit)",
                        "block node-canceled (canceled-nodes, about n)",
                        "block coverage-too-low (coverage, about unit)",
                        "block errors-remain (near-green, about web)",
                        "wait session-running (pinning, about s2)",
                        "note completed-over-failure (shadowing, about e2e)");
        assertThat(check.exit()).isEqualTo(3);
    }

    @Test
    void the_stored_cases_pass() {
        assertThat(run("rules test --gate coverage").out()).contains("PASS  7 cases");
    }

    @Test
    void the_decision_record_verifies() {
        assertThat(run("replay --verify decisions")).isEqualTo(new Result(0, "1 of 1 decision verified\n", ""));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            .gatewright/journal.jsonl | {"format": 2} | check
            .gatewright/config.yaml   | format: 2     | check
            added/coverage/gate.yaml  | format: 3     | check
            decisions/later.jsonl     | {"format": 2} | replay --verify decisions/later.jsonl
            """)
    void a_newer_format_is_refused_by_name(String file, String text, String command) throws IOException {
        Files.writeString(project.resolve(file), text + "\n");

        Result refusal = run(command);

        assertThat(refusal.exit()).isEqualTo(1);
        assertThat(refusal.err()).contains(file + ":1", "format " + text.replaceAll("\\D", ""), "Gatewright");
        assertThat(project.resolve(file)).hasContent(text);
    }

    private Result run(String arguments) {
        return InProcess.run(project, arguments);
    }
}
