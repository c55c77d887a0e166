package dev.gatewright.release.launcher;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatewright.Gates;
import dev.gatewright.release.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged launcher and a real resident process. The tests that end the process come last. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no resident process")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ResidentTest {
    /** A project whose every check notes that it was made, and then does what $THEN says. */
    private static final String COUNTING = """
            mkdir .gatewright && echo 'facts_from: ["echo once >>made; eval $THEN"]' >.gatewright/config.yaml
            cp "$RUNS" .gatewright/journal.jsonl
            """;

    @TempDir
    static Path scratch;

    private static Path cache;

    @BeforeAll
    static void start() throws Exception {
        Path build = Folders.CHECKOUT.resolve("cli/target/gatewright-" + Gates.version());
        assumeTrue(Files.exists(build), "nothing is packaged; run `mvn verify`");
        // Longer than a socket's path may be.
        cache = scratch.resolve("cache".repeat(25));
        Path link = Files.createDirectories(scratch.resolve("bin")).resolve("gatewright");
        Files.createSymbolicLink(link, build.resolve("bin/gatewright"));
        assertThat(sh("gatewright resident start")).contains("is running");
    }

    @AfterAll
    static void stop() throws Exception {
        if (cache != null) {
            Files.deleteIfExists(cache.resolve("resident/socket"));
        }
    }

    @Test
    @Order(1)
    void it_gives_the_bytes_and_exit_codes_of_a_cold_start_in_any_folder() throws Exception {
        String commands = """
                mkdir -p 'a é/.gatewright' 'a é/below' && cd 'a é'
                cp "$RUNS" .gatewright/journal.jsonl && cp "$RUNS" 'rün s.jsonl'
                gatewright check --format json --journal .gatewright/journal.jsonl 'rün s.jsonl'; echo $?
                cd below
                gatewright facts "$RUNS" | gatewright check -; echo $?
                gatewright check ../missing; echo $?
                echo '{"hook_event_name":' | gatewright hook codex; echo $?
                """;
        long before = count("answered");

        String cold = sh("export GATEWRIGHT_RESIDENT=off\n" + commands);
        assertThat(count("answered")).isEqualTo(before);
        assertThat(sh(commands))
                .isEqualTo(cold)
                .contains("rün s.jsonl:1", "<stdin>:1", "../missing: cannot", "systemMessage");
        assertThat(count("answered")).isEqualTo(before + 5);
    }

    @Test
    @Order(1)
    void only_its_user_can_reach_the_socket() throws Exception {
        assertThat(sh("cd \"$GATEWRIGHT_CACHE\"; ls -ld resident resident/socket | cut -c1-10"))
                .isEqualTo("drwx------\nsrw-------\n");
    }

    @Test
    @Order(1)
    void a_caller_that_it_cannot_match_starts_cold_with_its_input_unread() throws Exception {
        assertThat(sh("umask 027; cat \"$RUNS\" | gatewright check -; gatewright resident status"))
                .contains("2 facts judged", "because of a difference in the umask");
        assertThat(sh("cat \"$RUNS\" | gatewright check /dev/stdin")).contains("2 facts judged");
    }

    @Test
    @Order(1)
    void a_verdict_that_nobody_received_is_no_decision() throws Exception {
        assertThat(sh("gatewright check \"$RUNS\" 1<\"$RUNS\"; echo $?"))
                .contains("cannot write to standard output")
                .endsWith("1\n");
    }

    @Test
    @Order(1)
    void a_command_stops_when_its_caller_is_killed_and_the_process_stays() throws Exception {
        long before = count("answered");
        assertThat(sh(COUNTING + """
                        THEN='echo $$ >child; sleep 600' gatewright check &
                        until [ -s child ]; do sleep 0.05; done
                        kill $!
                        while kill -0 "$(cat child)" 2>/dev/null; do sleep 0.05; done
                        gatewright check
                        """)).contains("rerun-too-narrow");
        assertThat(count("answered")).isEqualTo(before + 2);
    }

    @Test
    @Order(1)
    void a_command_that_comes_during_another_starts_cold() throws Exception {
        assertThat(sh(COUNTING + "THEN='gatewright check $RUNS >inner; true' gatewright check >outer; cat inner outer"))
                .containsSubsequence("rerun-too-narrow", "BLOCK", "rerun-too-narrow");
        assertThat(status()).contains("another was under way");
    }

    @Test
    @Order(2)
    void a_command_that_it_dies_in_is_not_done_again_and_the_next_starts_cold() throws Exception {
        assertThat(sh(COUNTING + "THEN='kill -9 " + count("process") + "' gatewright check; echo $?; cat made"))
                .contains("may be partly done")
                .endsWith("1\nonce\n");
        assertThat(sh("gatewright check \"$RUNS\"; gatewright resident status; echo $?"))
                .contains("rerun-too-narrow")
                .endsWith("not running\n1\n");
    }

    @Test
    @Order(4)
    void it_ends_when_the_link_leads_to_another_release() throws Exception {
        sh("""
                gatewright resident start && cd "$HOME/bin" && cp gatewright next && ln -sf next gatewright
                while [ -S "$GATEWRIGHT_CACHE/resident/socket" ]; do sleep 0.05; done
                """);
        assertThat(status()).contains("answered: 0");
        ProcessHandle.of(count("process"))
                .ifPresent(process -> process.onExit().orTimeout(1, MINUTES).join());
    }

    @Test
    @Order(3)
    void it_ends_when_idle_and_when_told() throws Exception {
        assertThat(sh("""
                        gatewright resident start --idle 1s
                        while [ -S "$GATEWRIGHT_CACHE/resident/socket" ]; do sleep 0.05; done
                        gatewright resident start && gatewright resident stop && ls "$GATEWRIGHT_CACHE/resident"
                        """)).endsWith("has ended\nlock\nlog\nstatus\n").doesNotContain("already");
    }

    private static String status() throws Exception {
        return Files.readString(cache.resolve("resident/status"));
    }

    private static long count(String after) throws Exception {
        return Long.parseLong(status().replaceFirst("(?s).*?" + after + ":? (\\d+).*", "$1"));
    }

    /** What a script prints, in a new folder. */
    private static String sh(String script) throws Exception {
        Path output = Files.createTempFile(scratch, "output", null);
        ProcessBuilder shell = new ProcessBuilder(
                        "sh",
                        Files.writeString(scratch.resolve("script"), script).toString())
                .directory(Files.createTempDirectory(scratch, "work").toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().clear();
        shell.environment()
                .putAll(Map.of(
                        "PATH", scratch.resolve("bin") + File.pathSeparator + System.getenv("PATH"),
                        "HOME", scratch.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", "-Xshare:auto",
                        "GATEWRIGHT_CACHE", cache.toString(),
                        "RUNS",
                                Folders.CHECKOUT
                                        .resolve("examples/narrow-rerun.jsonl")
                                        .toString()));
        Process process = shell.start();
        if (!process.waitFor(3, MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError("this never ended: " + script);
        }
        return Files.readString(output);
    }
}
