package dev.gatewright.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Main;
import dev.gatewright.cli.examples.Programs;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. */
class ProcessTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
    void sigterm_shuts_the_door_and_lets_a_check_under_way_finish() throws Exception {
        Process server = Programs.java(CLASS_PATH, Main.class.getName(), "serve", "--port=0")
                .directory(folder.toFile())
                .start();
        try {
            URI url = URI.create(server.inputReader(UTF_8).readLine());
            try (Socket check = Served.beginCheck(url)) {
                server.toHandle().destroy();
                Served.await(() -> !answers(url));

                assertThat(Served.endCheck(check).decision()).isEqualTo("allow");
            }
            assertThat(server.waitFor(1, MINUTES)).isTrue();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void the_end_of_standard_input_stops_a_server_that_was_told_so() {
        Cli.Result stopped = Cli.in(folder).input("").run("serve", "--port=0", "--stop-at-eof");

        assertThat(stopped.exit()).isZero();
        assertThat(answers(URI.create(stopped.out().strip()))).isFalse();
    }

    @Test
    void help_looks_at_every_command_and_loads_none_of_the_servers_libraries() throws Exception {
        String loaded = Programs.run(Programs.java(CLASS_PATH, "-verbose:class", Main.class.getName(), "--help"))
                .output();

        assertThat(loaded).contains(ServeCommand.class.getName());
        assertThat(loaded.lines())
                .noneMatch(line -> line.contains("org.eclipse.jetty") || line.contains("io.prometheus"));
    }

    private static boolean answers(URI url) {
        try (Socket probe = Served.open(url, "GET /health", 0)) {
            return new String(probe.getInputStream().readAllBytes(), UTF_8).startsWith("HTTP/1.1 200");
        } catch (IOException refused) {
            return false;
        }
    }
}
