package dev.gatewright.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From Python's own unittest to the verdict. Skipped where there is no {@code python3}. */
class RealRunnerTest {
    private static final String ADDS = """
            import unittest

            class Sums(unittest.TestCase):
                def test_adds(self):
                    self.assertEqual(1 + 1, 2)
            """;
    private static final String CARRIES = """
                def test_carries(self):
                    self.assertEqual(9 + 1, %d)
            """;

    private Cli cli;

    @BeforeEach
    void failATestBehindAPipe(@TempDir Path folder) {
        cli = Cli.in(folder).variable("PYTHONDONTWRITEBYTECODE", "1");
        assumeTrue(cli.run("run", "--journal", ".gatewright/probe.jsonl", "python3", "--version")
                        .exit()
                == 0);
        cli.file("test_sums.py", ADDS + CARRIES.formatted(11));

        assertThat(after("python3 -m unittest 2>&1 | tail -3")).containsExactly("suite-failed");
    }

    @Test
    void only_a_full_rerun_on_the_present_files_clears_a_failure() {
        assertThat(after("python3 -m unittest -k adds")).containsExactly("rerun-too-narrow");

        cli.file("test_sums.py", ADDS + CARRIES.formatted(10));
        assertThat(after("python3 -m unittest -v")).containsExactly("assertion-changed");

        cli.file("README.md", "Sums.");
        assertThat(codes()).containsExactly("assertion-changed");
        cli.file("sums.py", "");
        assertThat(codes()).containsExactly("pass-stale", "assertion-changed");
        assertThat(after("python3 -m unittest -k nothing")).contains("no-tests-ran");
    }

    @Test
    void deleting_the_failing_test_clears_nothing() {
        cli.file("test_sums.py", ADDS);

        assertThat(after("python3 -m unittest")).containsExactly("suite-shrank", "test-removed");
    }

    private List<String> after(String shellLine) {
        cli.run("run", "--", "sh", "-c", shellLine);
        return codes();
    }

    private List<String> codes() {
        return cli.run("check", "--format", "json").codes();
    }
}
