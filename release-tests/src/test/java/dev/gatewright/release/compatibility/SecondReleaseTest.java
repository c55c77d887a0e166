package dev.gatewright.release.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.release.Folders;
import dev.gatewright.release.InProcess;
import dev.gatewright.release.InProcess.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens a project as 0.2.0 stored it, in the middle of a unit of work. Its whole pack is a pinned archive, and it has a
 * gate, an extension, a stop pack, a runner and a language of its own.
 */
class SecondReleaseTest {
    private static final Path STORED = Path.of("release-0.2.0");
    private static final String JOURNAL = ".gatewright/journal.jsonl";

    @TempDir
    Path project;

    @BeforeEach
    void restore() throws IOException {
        Folders.copy(STORED, project);
        Files.move(project.resolve("gatewright"), project.resolve(".gatewright"));
    }

    @Test
    void the_stored_files_are_never_edited() throws Exception {
        assertThat(Folders.digestOf(STORED))
                .isEqualTo("90cc21c9f5ae4caa9f01dd8a8b8f6af811d57bbb548850856375d15310b313bc");
    }

    @Test
    void the_journal_opens_whole() throws IOException {
        assertThat(run("facts " + JOURNAL).out()).startsWith(Files.readString(project.resolve(JOURNAL)));
    }

    @Test
    void the_start_and_the_policy_give_the_same_findings() {
        Result check = run("check");

        assertThat(check.out().lines().filter(line -> line.matches("[a-z].*")))
                .containsExactly(
                        "escalate approval-needed (required-checks, about migrations/2.sql)",
                        "escalate narrow-pass (shadowing, about default)",
                        "block too-many-skipped (skips, about default)",
                        "block pass-stale (test-evidence, about default)",
                        "note check-owed (required-checks, about api)",
                        "note assertion-changed (test-integrity, about api/check_cart.py)");
        assertThat(check.out()).contains("api/cart.py changed after the latest pass");
    }

    @Test
    void the_stored_cases_and_samples_pass() {
        assertThat(run("rules test --gate skips").out()).contains("PASS  1 case");
        assertThat(run("runners tally").out()).contains("PASS  1 of 1");
    }

    @Test
    void the_stop_pack_compiles() {
        assertThat(run("rules check --stop-pack").exit()).isZero();
    }

    @Test
    void the_decision_record_verifies_and_keeps_its_labels() {
        assertThat(run("replay --verify .gatewright/decisions").out()).isEqualTo("1 of 1 decision verified\n");
        assertThat(run("decisions .gatewright/decisions --label pr=7").out()).contains("narrow-pass");
    }

    private Result run(String arguments) {
        return InProcess.run(project, arguments);
    }
}
