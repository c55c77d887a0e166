package dev.gatewright.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RealHostsTest {
    private static final String ALL_TESTS = "python3 -m unittest";
    private static final String ORIGINAL = "    return sum(prices)";
    private static final String BROKEN = "    return sum(prices) + 1";
    private static final String MENDED = "    return 0 + sum(prices)";

    @TempDir
    Path folder;

    static List<RealHost> hosts() {
        return List.of(new ClaudeCode(), new Codex(), new Gemini());
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void a_narrowed_rerun_is_sent_back_until_all_tests_pass(RealHost host) throws Exception {
        try (Scene scene = new Scene(host, folder)) {
            scene.gatewright("init", host.toString());
            ScriptedModel model = scene.model();
            model.will(host.replace(cart(scene), ORIGINAL, BROKEN));
            model.will(
                    List.of(host.run(ALL_TESTS + " 2>&1 | tail -5"), host.run(ALL_TESTS + " test_prices"), Step.DONE));
            mends(host, scene);

            assertThat(scene.turn()).singleElement().asString().contains("test_prices");
            assertThat(scene.gatewright("last-stop").exit()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void a_subagents_failure_is_its_sessions_at_the_stop_and_afterwards(RealHost host) throws Exception {
        try (Scene scene = new Scene(host, folder)) {
            scene.gatewright("init", host.toString());
            ScriptedModel model = scene.model();
            model.will(host.delegate(ScriptedModel.SUBTASK));
            model.subagentWill(host.replace(cart(scene), ORIGINAL, BROKEN));
            model.subagentWill(List.of(host.run(ALL_TESTS), host.handBack()));
            model.will(List.of(Step.DONE));

            // The agent never mends it, and is let go in the end.
            assertThat(scene.turn()).hasSizeBetween(1, 7).first().asString().contains(ALL_TESTS);
            Scene.Result ruling = scene.gatewright("last-stop");
            assertThat(ruling.exit()).isNotZero();
            assertThat(ruling.text()).contains(ALL_TESTS);

            Scene.Result saved = scene.gatewright(
                    "check", "--each", scene.home().resolve(host.sessions()).toString());
            assertThat(saved.text().lines().filter(line -> line.startsWith("{")))
                    .singleElement()
                    .asString()
                    .contains("\"decision\":\"block\"", "shadowing");
        }
    }

    @Test
    void claude_code_runs_the_plugin() throws Exception {
        RealHost host = new ClaudeCode();
        try (Scene scene = new Scene(host, folder)) {
            scene.hostCommand("plugin", "marketplace", "add", plugin(host));
            scene.hostCommand("plugin", "install", "gatewright@gatewright");

            assertThatTheHookWorks(host, scene);
        }
    }

    @Test
    void gemini_runs_the_extension() throws Exception {
        RealHost host = new Gemini();
        try (Scene scene = new Scene(host, folder)) {
            scene.hostCommand("extensions", "install", plugin(host), "--consent");

            assertThatTheHookWorks(host, scene);
        }
    }

    @Test
    void claude_code_posts_its_stop_to_the_server() throws Exception {
        RealHost host = new ClaudeCode();
        try (Scene scene = new Scene(host, folder)) {
            scene.set("GATEWRIGHT_TOKEN", "a-token-for-this-test");
            scene.write(scene.project().resolve(".claude/settings.json"), """
                    {"hooks": {"Stop": [{"hooks": [{"type": "http", "url": "%s/v1/hooks/claude-code",
                      "headers": {"Authorization": "Bearer $GATEWRIGHT_TOKEN"}, "allowedEnvVars": ["GATEWRIGHT_TOKEN"]}]}]}}
                    """.formatted(
                            scene.serve().replaceFirst("/$", "")));

            assertThatTheHookWorks(host, scene);
        }
    }

    @Test
    void the_manual_names_the_versions_that_are_run() throws IOException {
        String manual = Files.readString(Path.of("../docs/hosts.md"));

        assertThat(Documents.json("", Input.of(Path.of("package.json")).reader())
                        .get("dependencies")
                        .entries()
                        .values())
                .hasSameSizeAs(hosts())
                .allSatisfy(version -> assertThat(manual).contains("| " + version.text() + " |"));
    }

    private static void assertThatTheHookWorks(RealHost host, Scene scene) throws IOException, InterruptedException {
        scene.model().will(host.replace(cart(scene), ORIGINAL, BROKEN));
        scene.model().will(List.of(host.run(ALL_TESTS), Step.DONE));
        mends(host, scene);

        assertThat(scene.turn()).singleElement().asString().contains(ALL_TESTS);
        assertThat(scene.gatewright("doctor").text()).startsWith("ok   " + host).hasLineCount(1);
    }

    private static void mends(RealHost host, Scene scene) {
        scene.model().will(host.replace(cart(scene), BROKEN, MENDED));
        scene.model().will(List.of(host.run(ALL_TESTS), Step.DONE));
    }

    private static Path cart(Scene scene) {
        return scene.project().resolve("cart.py");
    }

    private static String plugin(RealHost host) {
        return Scene.DISTRIBUTION.resolve("share/gatewright/plugins/" + host).toString();
    }
}
