package dev.gatewright.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.examples.Programs;
import dev.gatewright.cli.examples.Programs.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the callers in {@code examples/http}. */
class CallersTest {
    private static final Path CALLERS = Programs.EXAMPLES.resolve("http");

    @TempDir
    Path folder;

    @Test
    void the_python_caller_exits_as_the_command_line_does() throws Exception {
        Programs.need("python3");

        assertCalls("python3", CALLERS.resolve("check.py"));
    }

    @Test
    void the_typescript_caller_exits_as_the_command_line_does() throws Exception {
        Programs.need("node");
        Programs.need("tsc");
        Files.copy(CALLERS.resolve("check.mts"), folder.resolve("check.mts"));
        var compiler =
                new ProcessBuilder("tsc", "--noCheck", "--module", "nodenext", "--target", "es2022", "check.mts");
        assertThat(Programs.run(compiler.directory(folder.toFile()))).isEqualTo(new Run(0, ""));

        assertCalls("node", folder.resolve("check.mjs"));
    }

    private void assertCalls(String tool, Path script) throws Exception {
        try (Served server = Served.withToken(folder)) {
            Path journal = folder.resolve("journal.jsonl");
            var caller =
                    new ProcessBuilder(tool, script.toString(), server.url().toString(), journal.toString());
            caller.environment().put("GATEWRIGHT_TOKEN", Served.TOKEN);
            caller.environment().put("no_proxy", server.url().getHost());

            Files.writeString(journal, Served.GREEN);
            assertThat(Programs.run(caller)).isEqualTo(new Run(0, "allow\n"));

            Files.writeString(journal, Served.TOO_NARROW);
            Run blocked = Programs.run(caller);
            assertThat(blocked.exit()).isEqualTo(2);
            assertThat(blocked.output()).startsWith("block\nrerun-too-narrow: ");

            Files.writeString(journal, "{");
            Run refused = Programs.run(caller);
            assertThat(refused.exit()).isEqualTo(1);
            assertThat(refused.output()).contains("400: ", "not valid JSON");
        }
    }
}
