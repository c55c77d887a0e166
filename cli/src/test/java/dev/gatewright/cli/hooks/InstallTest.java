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
    private static final String SILENT_HOOK =
            "{\"hooks\": {\"%s\": [{\"hooks\": [{\"command\": \"echo {} # gatewright hook x\"}]}]}}";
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
    @EnumSource(names = {"GEMINI", "COPILOT"})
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

    @ParameterizedTest
    @CsvSource({"codex, .codex", "copilot, .github/hooks", "qwen, .qwen"})
    void undo_removes_a_file_that_held_nothing_else(String host, String settingsFolder) {
        init(host);
        assertThat(init(host).out()).contains("already");

        assertThat(cli.run("init", host, "--undo").out()).startsWith("Removed");
        assertThat(folder.resolve(settingsFolder)).isEmptyDirectory();
        assertThat(cli.run("init", host, "--undo").out()).startsWith("Nothing");
    }

    @ParameterizedTest
    @CsvSource({
        "claude-code, CLAUDE_CONFIG_DIR, settings.json",
        "codex, CODEX_HOME, hooks.json",
        "gemini, GEMINI_CLI_HOME, .gemini/settings.json",
        "copilot, COPILOT_HOME, hooks/gatewright.json",
        "qwen, QWEN_HOME, settings.json"
    })
    void the_users_settings_are_where_the_hosts_variable_says(String host, String variable, String file) {
        cli.variable(variable, "moved").run("init", host, "--user", "--launcher", LAUNCHER);

        assertThat(folder.resolve("moved").resolve(file)).content().contains("hook " + host);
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
            echo '{"systemMessage":"only a warning"}' | did not block a failing test run
            echo '{"decision":"block","reason":"something else"}' | did not block a failing test run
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
    void the_hooks_of_0_1_0_still_judge_a_session_that_has_no_transcript() throws IOException, InterruptedException {
        Node hooks = Documents.json("", 1, oldSettings()).get("hooks");
        String logs = hooks.get("PostToolUse")
                .items()
                .get(0)
                .get("hooks")
                .items()
                .get(0)
                .get("command")
                .text();
        String event = "{\"session_id\":\"s\",\"cwd\":\"/shop\",\"transcript_path\":null,\"hook_event_name\":";
        for (String tool : List.of(
                "\"apply_patch\",\"tool_input\":{\"command\":\"*** Update File: a.py\"}",
                "\"Bash\",\"tool_input\":{\"command\":\"pytest\"},\"tool_response\":\"1 failed in 1s\"")) {
            cli.file("payload", event + "\"PostToolUse\",\"tool_name\":" + tool + "}");
            ProcessBuilder shell = new ProcessBuilder("sh", "-c", logs)
                    .redirectInput(folder.resolve("payload").toFile());
            shell.environment().put("XDG_STATE_HOME", folder.toString());
            assertThat(shell.start().waitFor()).isZero();
        }

        cli.variable("XDG_STATE_HOME", folder.toString()).input(event + "\"Stop\"}");

        assertThat(cli.run("hook", "codex").out()).contains("\"block\"", "pytest");
    }

    @Test
    void init_replaces_the_hooks_of_0_1_0_with_one() throws IOException {
        cli.file(".codex/hooks.json", oldSettings());

        assertThat(init("codex").out()).contains("/hooks");

        Node hooks =
                Documents.json("", Input.of(folder.resolve(".codex/hooks.json")).reader());
        assertThat(hooks.get("hooks").entries()).containsOnlyKeys("Stop");
    }

    @ParameterizedTest
    @CsvSource({"claude-code, .claude/settings.json", "gemini, .gemini/settings.json"})
    void a_plugin_has_the_hook_that_init_writes(String host, String settings) throws IOException {
        cli.variable("PATH", folder.resolve(LAUNCHER).getParent().toString()).run("init", host);

        assertThat(Path.of("../plugins", host, "hooks/hooks.json"))
                .hasContent(Files.readString(folder.resolve(settings)).replace(" # gatewright init", ""));
    }

    @Test
    void doctor_tries_claude_codes_plugin_unless_it_is_switched_off() {
        cli.file("copy/hooks/hooks.json", SILENT_HOOK.formatted("Stop"))
                .file(SETTINGS, "{\"enabledPlugins\": {\"gatewright@ours\": true}}")
                .file(
                        ".claude/plugins/installed_plugins.json",
                        "{\"plugins\": {\"gatewright@ours\": [{\"installPath\": \"%s/copy\"}]}}".formatted(folder));
        assertThat(cli.run("doctor").out()).contains("copy/hooks/hooks.json: the Stop hook did not block");

        cli.file(".claude/settings.local.json", "{\"enabledPlugins\": {\"gatewright@ours\": false}}");
        assertThat(cli.run("doctor").err()).contains("no hook is installed");
    }

    @Test
    void doctor_tries_geminis_extension_unless_it_is_switched_off_and_warns_of_a_second_hook() {
        cli.file(".gemini/extensions/gatewright/hooks/hooks.json", SILENT_HOOK.formatted("AfterAgent"))
                .file(".gemini/settings.json", SILENT_HOOK.formatted("BeforeAgent"));
        Cli.Result both = cli.run("doctor");
        assertThat(both.out()).contains("hooks.json: the AfterAgent hook did not block", "there is no AfterAgent hook");
        assertThat(both.err()).contains("in 2 places");

        cli.file(
                ".gemini/extensions/extension-enablement.json",
                "{\"gatewright\": {\"overrides\": [\"/*\", \"!%s/*\"]}}".formatted(folder));
        assertThat(cli.run("doctor").out()).doesNotContain("extensions");
    }

    private static String oldSettings() throws IOException {
        return Files.readString(Path.of("src/test/resources/dev/gatewright/cli/hooks/codex-0.1.0.json"));
    }

    private Cli.Result init(String host) {
        return cli.run("init", host, "--launcher", LAUNCHER);
    }

    private void launcherRuns(String script) throws IOException {
        cli.file(LAUNCHER, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(folder.resolve(LAUNCHER), PosixFilePermissions.fromString("rwx------"));
    }
}
