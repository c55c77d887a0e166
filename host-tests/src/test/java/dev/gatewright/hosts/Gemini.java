package dev.gatewright.hosts;

import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Gemini CLI, and the Gemini API. */
final class Gemini implements RealHost {
    @Override
    public List<String> program() {
        return List.of(
                "node", PACKAGES.resolve("@google/gemini-cli/bundle/gemini.js").toString());
    }

    @Override
    public List<String> turn(String prompt) {
        return List.of("-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", prompt);
    }

    @Override
    public void configure(Scene scene, String modelUrl) throws IOException {
        scene.set("GOOGLE_GEMINI_BASE_URL", modelUrl);
        scene.set("GEMINI_API_KEY", "made-up");
        scene.set("GEMINI_CLI_TRUST_WORKSPACE", "true");
        scene.set("GEMINI_CLI_NO_RELAUNCH", "true");
        scene.write(scene.home().resolve(".gemini/settings.json"), """
                {"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
                 "privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false},
                 "security": {"auth": {"selectedType": "gemini-api-key"}}, "tools": {"useRipgrep": false}}
                """);
    }

    @Override
    public String sessions() {
        return ".gemini/tmp";
    }

    @Override
    public Step run(String command) {
        return new Step.Call("run_shell_command", Map.of("command", command));
    }

    @Override
    public List<Step> replace(Path file, String line, String by) {
        return List.of(new Step.Call(
                "replace",
                Map.of("file_path", file.toString(), "old_string", line, "new_string", by, "instruction", "edit")));
    }

    @Override
    public List<Step> delegate(String task) {
        return List.of(new Step.Call("invoke_agent", Map.of("agent_name", "generalist", "prompt", task)));
    }

    @Override
    public Step handBack() {
        return new Step.Call("complete_task", Map.of("result", Map.of("response", "Done.")));
    }

    @Override
    public String modelRoute() {
        return ":streamGenerateContent";
    }

    @Override
    public String stream(Step step) {
        Map<String, ?> part = step instanceof Step.Call call
                ? Map.of("functionCall", Map.of("name", call.tool(), "args", call.arguments()))
                : Map.of("text", ((Step.Say) step).text());
        Map<String, ?> answer =
                Map.of("content", Map.of("role", "model", "parts", List.of(part)), "finishReason", "STOP");
        return "data: " + JsonText.line(Map.of("candidates", List.of(answer))) + "\n\n";
    }

    @Override
    public String toString() {
        return "gemini";
    }
}
