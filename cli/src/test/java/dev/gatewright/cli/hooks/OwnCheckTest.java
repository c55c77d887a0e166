package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check of the config that calls no known tool, as an agent types it. */
class OwnCheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            ./tally # ./tally
            ./tally # ./tally 2>&1
            ./tally # cd ROOT && ./tally
            ./tally # timeout 60 ./tally
            ./tally # ./tally && git status --short
            ./tally # ./tally; echo "exit: $?"
            ./tally # NO_COLOR=1 ./tally
            sh tally # sh ./tally
            cd db && ./tally # cd ROOT/db && ./tally
            ./tally && ./weigh # ./tally && ./weigh
            ./tally && ./weigh # cd ROOT && ./tally 2>&1 && ./weigh 2>&1
            """)
    void it_is_paid_however_it_is_typed(String check, String typed) throws IOException {
        assertThat(agentThatRuns(check, typed).stops()).isEqualTo("silent");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            ./tally # ./tally --quick
            ./tally # cd db && ./tally
            ./tally # cat tally
            ./tally # echo ./tally
            ./tally # ./tally || true
            ./tally # ./tally | tail -5
            ./tally # TEST=one ./tally
            STRICT=1 ./tally # ./tally
            ./tally && ./weigh # ./tally
            ./tally && ./weigh # ./tally; ./weigh
            """)
    void another_command_or_a_hidden_exit_code_leaves_it_owed(String check, String typed) throws IOException {
        assertThat(agentThatRuns(check, typed).stops()).startsWith("block").contains("tally");
    }

    @Test
    void check_reads_the_transcript_as_the_hook_does() throws IOException {
        Cli cli = Cli.in(folder)
                .file("s1.jsonl", agentThatRuns("./tally", "./tally").transcript());

        assertThat(cli.run("facts", "s1.jsonl").out()).contains("build_cycle").contains("tally");
    }

    private Agent agentThatRuns(String check, String typed) throws IOException {
        Cli.in(folder)
                .file("cart.py", "total = 1\n")
                .file("db/.keep", "")
                .file(".gatewright/config.yaml", """
                        workspace: {ignore: [/s1.jsonl, /.local/]}
                        checks: {sums: {paths: ['*.py'], run: '%s', as: build, full: true}}
                        """.formatted(check));
        return new Agent(folder)
                .replaces("cart.py", "total = 1", "total = 2")
                .runs(
                        typed.replace("ROOT", folder.toString()),
                        typed.contains("$?") ? "balanced\nexit: 0" : "balanced");
    }
}
