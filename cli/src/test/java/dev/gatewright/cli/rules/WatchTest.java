package dev.gatewright.cli.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Main;
import dev.gatewright.cli.terminal.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(300)
    void each_save_gets_one_answer_and_no_mistake_ends_the_watch() throws Exception {
        Cli.in(folder).run("rules", "new", "lag");
        PipedOutputStream out = new PipedOutputStream();
        BufferedReader shown = new BufferedReader(new InputStreamReader(new PipedInputStream(out), UTF_8));
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), out, out, folder, Map.of(), new Terminal.Screens(false, false));
        Thread watch = new Thread(() -> Main.run(terminal, "rules", "test", "--watch", "--rules", "gates"));
        watch.start();
        try {
            assertThat(answer(shown)).isEqualTo("PASS  5 cases, forwards and reversed");

            save("lag.drl", "> $limit", ">= $limit");
            assertThat(answer(shown)).endsWith("FAIL  1 of 5 cases failed");

            save("lag.drl", ">= $limit", "> $limt");
            assertThat(answer(shown)).startsWith("error: ").contains("lag.drl:", "$limt");

            save("lag.drl", "> $limt", "> $limit");
            assertThat(answer(shown)).startsWith("PASS");

            save("cases.yaml", "decision: block", "decision: wait");
            assertThat(answer(shown)).contains("FAIL");

            Files.move(folder.resolve("gates"), folder.resolve("away"));
            assertThat(answer(shown)).startsWith("error: ").contains("gates");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    @Test
    void the_built_in_pack_alone_is_refused() {
        Cli.Result refused = Cli.in(folder).run("rules", "test", "--watch");

        assertThat(refused.err()).contains("--watch: the built-in pack has no files to edit");
        assertThat(refused.exit()).isOne();
    }

    private static String answer(BufferedReader shown) {
        return shown.lines()
                .takeWhile(line -> !line.contains("waiting for an edit"))
                .collect(Collectors.joining("\n"));
    }

    /** In one step, as an editor does. */
    private void save(String name, String from, String to) throws IOException {
        Path file = folder.resolve("gates/lag").resolve(name);
        String text = Files.readString(file);
        assertThat(text).contains(from);
        Path draft = Files.writeString(folder.resolve("draft"), text.replace(from, to));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
