package dev.gatewright.hosts;

import static dev.gatewright.hosts.RealHost.event;

import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Codex CLI with its default model, which calls tools from JavaScript, and OpenAI's Responses API. */
final class Codex implements RealHost {
    private static final String SCRIPT_TOOL = "exec";

    @Override
    public List<String> program() {
        return List.of("node", PACKAGES.resolve("@openai/codex/bin/codex.js").toString());
    }

    @Override
    public List<String> turn(String prompt) {
        return List.of("exec", "--dangerously-bypass-hook-trust", prompt);
    }

    @Override
    public void configure(Scene scene, String modelUrl) throws IOException {
        scene.set("CODEX_HOME", scene.home().resolve(".codex").toString());
        scene.set("SCRIPTED_KEY", "made-up");
        // The sandbox leaves empty folders wherever it may write, so it is kept out of /tmp.
        scene.write(scene.home().resolve(".codex/config.toml"), """
                model_provider = "scripted"
                check_for_update_on_startup = false
                approval_policy = "never"
                sandbox_mode = "workspace-write"
                sandbox_workspace_write.exclude_slash_tmp = true
                web_search = "disabled"
                analytics.enabled = false
                feedback.enabled = false
                projects."%s".trust_level = "trusted"

                [features]
                plugins = false
                remote_plugin = false
                apps = false
                daemon_auto_start = false
                daemon_updates = false
                api_key_model_discovery = false
                unbounded_connection_retries = false

                [model_providers.scripted]
                name = "scripted"
                base_url = "%s/v1"
                env_key = "SCRIPTED_KEY"
                wire_api = "responses"
                request_max_retries = 0
                stream_max_retries = 0
                """.formatted(scene.project(), modelUrl));
    }

    @Override
    public String sessions() {
        return ".codex/sessions";
    }

    @Override
    public Step run(String command) {
        return script("exec_command", Map.of("cmd", command, "yield_time_ms", 30_000));
    }

    @Override
    public List<Step> replace(Path file, String line, String by) {
        return List.of(script(
                "apply_patch",
                "*** Begin Patch\n*** Update File: %s\n@@\n-%s\n+%s\n*** End Patch\n".formatted(file, line, by)));
    }

    @Override
    public List<Step> delegate(String task) {
        return List.of(
                new Step.Call("spawn_agent", Map.of("task_name", "cart", "message", task, "fork_turns", "none")),
                new Step.Call("wait_agent", Map.of("timeout_ms", 120_000)));
    }

    private static Step script(String tool, Object argument) {
        return new Step.Call(
                SCRIPT_TOOL, Map.of("source", "text(await tools." + tool + "(" + JsonText.line(argument) + "))"));
    }

    @Override
    public String modelRoute() {
        return "/v1/responses";
    }

    @Override
    public String stream(Step step) {
        Map<String, ?> usage = Map.of("input_tokens", 10, "output_tokens", 5, "total_tokens", 15);
        Map<String, ?> response = Map.of("response", Map.of("id", "resp_" + UUID.randomUUID(), "usage", usage));
        return event("response.created", response)
                + event("response.output_item.done", Map.of("item", itemOf(step)))
                + event("response.completed", response);
    }

    private static Map<String, ?> itemOf(Step step) {
        String id = UUID.randomUUID().toString();
        if (!(step instanceof Step.Call call)) {
            Map<String, ?> text = Map.of("type", "output_text", "text", ((Step.Say) step).text());
            return Map.of("type", "message", "role", "assistant", "id", "msg_" + id, "content", List.of(text));
        }
        if (call.tool().equals(SCRIPT_TOOL)) {
            return Map.of(
                    "type",
                    "custom_tool_call",
                    "call_id",
                    id,
                    "name",
                    SCRIPT_TOOL,
                    "input",
                    call.arguments().get("source"));
        }
        return Map.of(
                "type",
                "function_call",
                "call_id",
                id,
                "namespace",
                "collaboration",
                "name",
                call.tool(),
                "arguments",
                JsonText.line(call.arguments()));
    }

    @Override
    public String toString() {
        return "codex";
    }
}
