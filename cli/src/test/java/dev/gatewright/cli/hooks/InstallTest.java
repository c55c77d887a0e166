package dev.gatewright.cli.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Main;
import dev.gatewright.hooks.Host;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class InstallTest {
    private static final String SETTINGS = ".claude/settings.json";
    private static final String LAUNCHER = "it's here/gatewright";
    private static final String OWN = """
            {
                "model": "é",
                "hooks": {
                    "Stop": [
                        {
                            "hooks": [
                                {
                                    "type": "command",
                                    "command": "say done"
                                }
                            ]
                        }
                    ],
                    "SessionEnd": []
                },
                "env": null
            }
            """;

    private Path folder;
    private Cli cli;

    @BeforeEach
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        cli = Cli.in(folder);
        launcherRuns("exec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\""
                .formatted(
                        System.getProperty("java.home"), System.getProperty("java.class.path"), Main.class.getName()));
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    void what_init_installs_blocks_red_and_lets_green_go(Host host) {
        init(host.id());

        Cli.Result doctor = cli.run("doctor");

        assertThat(doctor.out()).startsWith("ok   " + host.id()).hasLineCount(1);
        assertThat(doctor.exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void init_is_safe_to_repeat_and_undo_gives_back_the_same_bytes(String lineEnd) throws IOException {
        cli.file(SETTINGS, OWN.replace("\n", lineEnd));

        init("claude-code");
        String once = Files.readString(folder.resolve(SETTINGS));
        assertThat(Documents.json("", 1, once).get("hooks").get("Stop").items()).hasSize(2);
        assertThat(init("claude-code").out()).contains("already");
        assertThat(Files.readString(folder.resolve(SETTINGS))).isEqualTo(once);

        cli.run("init", "claude-code", "--undo");
        assertThat(Files.readString(folder.resolve(SETTINGS))).isEqualTo(OWN.replace("\n", lineEnd));
    }

    @Test
    void undo_removes_a_file_that_held_nothing_else() {
        init("codex");

        assertThat(cli.run("init", "codex", "--undo").out()).startsWith("Removed");
        assertThat(folder.resolve(".codex")).isEmptyDirectory();
        assertThat(cli.run("init", "codex", "--undo").out()).startsWith("Nothing");
    }

    @Test
    void init_writes_through_a_link_and_keeps_the_permissions() throws IOException {
        Path real = folder.resolve(".claude/real.json");
        cli.file(".claude/real.json", OWN);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(folder.resolve(SETTINGS), real);

        init("claude-code");

        assertThat(folder.resolve(SETTINGS)).isSymbolicLink();
        assertThat(Files.readString(real)).contains("hook claude-code");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"a\": 1,", "// mine\n{}", "[]", "null", "{\"hooks\": []}", "{\"hooks\": {\"Stop\": {}}}"})
    void init_refuses_settings_that_it_cannot_read(String text) {
        cli.file(SETTINGS, text);

        Cli.Result result = init("claude-code");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).startsWith("error: " + SETTINGS + ":").contains("nothing was changed");
        assertThat(folder.resolve(SETTINGS)).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo Error: no VM; exit 1 | it did not start
            no-such-java | no-such-java
            echo {} | did not block a failing test run
            echo hello | printed more than a JSON object (hello)
            echo warning; echo '{"decision":"block","reason":"pytest -q"}' | blocked the green sample
            """)
    void doctor_says_what_is_wrong(String script, String problem) throws IOException {
        init("gemini");
        launcherRuns(script);

        Cli.Result doctor = cli.run("doctor");

        assertThat(doctor.out()).startsWith("FAIL gemini").contains(problem);
        assertThat(doctor.exit()).isEqualTo(1);
    }

    @Test
    void doctor_notices_a_missing_launcher_and_hooks_that_are_turned_off() throws IOException {
        assertThat(cli.run("doctor").err()).contains("no hook is installed");
        init("claude-code");
        Files.delete(folder.resolve(LAUNCHER));
        cli.file(".claude/settings.local.json", "{\"disableAllHooks\": true}");

        assertThat(cli.run("doctor").out()).contains("it did not start", "it turns all hooks off");
    }

    @Test
    void doctor_faults_unreadable_settings_only_if_they_name_gatewright() {
        cli.file(".gemini/settings.json", "// mine\n{}").file(SETTINGS, "{\"hooks\": gatewright");

        Cli.Result doctor = cli.run("doctor");

        assertThat(doctor.out()).startsWith("FAIL claude-code").hasLineCount(1);
        assertThat(doctor.err()).startsWith("warning: .gemini/settings.json:1");
    }

    @Test
    void the_shell_logs_large_payloads_side_by_side_whole_and_in_private() throws IOException, InterruptedException {
        String payload =
                "{\n\"a\":\"\\\"session_id\\\":\\\"x\",\"session_id\": \"../s\",\"b\":\"" + "é".repeat(300_000) + "\"}";
        cli.file("payload", payload);
        init("codex");
        Node hooks = Documents.json(
                        "", Input.of(folder.resolve(".codex/hooks.json")).reader())
                .get("hooks");
        String logs = hooks.get("PostToolUse")
                .items()
                .get(0)
                .get("hooks")
                .items()
                .get(0)
                .get("command")
                .text();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", logs)
                .redirectInput(folder.resolve("payload").toFile());
        shell.environment().put("XDG_STATE_HOME", folder.toString());
        List<Process> writers = new ArrayList<>();
        for (int count = 0; count < 12; count++) {
            writers.add(shell.start());
        }
        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }

        Path log = folder.resolve("gatewright/sessions/s.jsonl");
        Node sent = Documents.json("", 1, payload);
        assertThat(Files.readAllLines(log))
                .hasSize(12)
                .allMatch(line -> Documents.json("", 1, line).plainEntries().equals(sent.plainEntries()));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(log)))
                .isEqualTo("rw-------");
        assertThat(log.resolveSibling("").toFile().list()).containsExactly("s.jsonl");
    }

    private Cli.Result init(String host) {
        return cli.run("init", host, "--launcher", LAUNCHER);
    }

    private void launcherRuns(String script) throws IOException {
        cli.file(LAUNCHER, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(folder.resolve(LAUNCHER), PosixFilePermissions.fromString("rwx------"));
    }
}
