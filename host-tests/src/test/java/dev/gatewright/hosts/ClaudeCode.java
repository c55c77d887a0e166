package dev.gatewright.hosts;

import static dev.gatewright.hosts.RealHost.event;

import dev.gatewright.json.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Claude Code, and Anthropic's Messages API. */
final class ClaudeCode implements RealHost {
    @Override
    public List<String> program() {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        return List.of(PACKAGES.resolve("@anthropic-ai/claude-code-linux-" + processor + "/claude")
                .toString());
    }

    @Override
    public List<String> turn(String prompt) {
        return List.of("-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Edit,Agent");
    }

    @Override
    public void configure(Scene scene, String modelUrl) {
        scene.set("ANTHROPIC_BASE_URL", modelUrl);
        scene.set("ANTHROPIC_API_KEY", "made-up");
        scene.set("CLAUDE_CONFIG_DIR", scene.home().resolve(".claude").toString());
        scene.set("CLAUDE_CODE_TMPDIR", scene.temporary().toString());
        scene.set("CLAUDE_CODE_MAX_RETRIES", "0");
        scene.set("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
    }

    @Override
    public String sessions() {
        return ".claude/projects";
    }

    @Override
    public Step run(String command) {
        return new Step.Call("Bash", Map.of("command", command));
    }

    @Override
    public List<Step> replace(Path file, String line, String by) {
        return List.of(
                new Step.Call("Read", Map.of("file_path", file.toString())),
                new Step.Call("Edit", Map.of("file_path", file.toString(), "old_string", line, "new_string", by)));
    }

    @Override
    public List<Step> delegate(String task) {
        return List.of(new Step.Call(
                "Agent",
                Map.of(
                        "description",
                        "cart",
                        "prompt",
                        task,
                        "subagent_type",
                        "general-purpose",
                        "run_in_background",
                        false)));
    }

    @Override
    public String modelRoute() {
        return "/v1/messages";
    }

    @Override
    public String stream(Step step) {
        if (step instanceof Step.Call call) {
            return message(
                    Map.of(
                            "type",
                            "tool_use",
                            "id",
                            "toolu_" + UUID.randomUUID(),
                            "name",
                            call.tool(),
                            "input",
                            Map.of()),
                    Map.of("type", "input_json_delta", "partial_json", JsonText.line(call.arguments())),
                    "tool_use");
        }
        return message(
                Map.of("type", "text", "text", ""),
                Map.of("type", "text_delta", "text", ((Step.Say) step).text()),
                "end_turn");
    }

    private static String message(Map<String, ?> block, Map<String, ?> delta, String stopReason) {
        Map<String, ?> usage = Map.of("input_tokens", 10, "output_tokens", 5);
        Map<String, ?> message = Map.of(
                "id",
                "msg_" + UUID.randomUUID(),
                "type",
                "message",
                "role",
                "assistant",
                "model",
                "scripted",
                "content",
                List.of(),
                "usage",
                usage);
        return event("message_start", Map.of("message", message))
                + event("content_block_start", Map.of("index", 0, "content_block", block))
                + event("content_block_delta", Map.of("index", 0, "delta", delta))
                + event("content_block_stop", Map.of("index", 0))
                + event("message_delta", Map.of("delta", Map.of("stop_reason", stopReason), "usage", usage))
                + event("message_stop", Map.of());
    }

    @Override
    public String toString() {
        return "claude-code";
    }
}
