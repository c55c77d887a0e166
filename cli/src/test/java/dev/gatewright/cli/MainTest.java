package dev.gatewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chekc                      | did you mean `check`?
            check --subjet a           | did you mean `--subject`?
            check --format yaml        | see `gatewright check --help`
            check --set window         | write NAME=VALUE
            check --set near-green.windw=4 | did you mean `near-green.window`?
            check --deadline soon      | --deadline: `soon` is not a time above zero
            check --require shadowin   | did you mean `shadowing`?
            check --expect-rules sha256:0 | not the expected sha256:0
            check --from junit         | --from is given, but no file
            check --from junti -       | did you mean `junit`?
            check - -                  | standard input is named twice
            check --each               | name the files or their folder
            check                      | there is no journal
            run --drive a -- true      | a test run has no --drive
            run --as build --suite a -- true | a build has no --suite
            run --purpose basline -- true | did you mean `baseline`?
            rules                      | Usage: gatewright rules
            """)
    void bad_usage_exits_1_with_a_fix_and_no_result(String line, String message) {
        Cli.Result result = Cli.in(folder).run(line.split(" "));

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void no_command_is_no_pass() {
        assertThat(Cli.in(folder).run().exit()).isEqualTo(1);
    }

    @Test
    void completion_knows_the_commands_and_their_options() {
        assertThat(Cli.in(folder).run("completion").out()).contains("waive", "--expect-rules");
    }

    @Test
    void an_allow_that_cannot_be_written_exits_1() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        var pass = new ByteArrayInputStream("{\"type\": \"suite_run\", \"exit_code\": 0}".getBytes(UTF_8));

        assertThat(checkStandardInput(pass, full)).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("cannot write to standard output");
    }

    @Test
    void an_unforeseen_error_exits_1_without_a_stack_trace() {
        InputStream broken = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                throw new StackOverflowError();
            }
        };

        assertThat(checkStandardInput(broken, OutputStream.nullOutputStream())).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("StackOverflowError").hasLineCount(1);
    }

    private int checkStandardInput(InputStream in, OutputStream out) {
        return Main.run(new Terminal(in, out, err, folder, Map.of(), new Terminal.Screens(false, false)), "check", "-");
    }
}
