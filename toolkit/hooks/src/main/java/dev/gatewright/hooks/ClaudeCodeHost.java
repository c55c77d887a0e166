package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Claude Code. */
final class ClaudeCodeHost implements HostDescription {
    @Override
    public String projectFile() {
        return ".claude/settings.json";
    }

    @Override
    public Path userFile(Caller caller) {
        return HostDescription.userFolder(caller, "CLAUDE_CONFIG_DIR", ".claude")
                .resolve("settings.json");
    }

    @Override
    public List<Path> settingsFiles(Caller caller) {
        Path shared = caller.workingFolder().resolve(projectFile()).normalize();
        return List.of(userFile(caller), shared, shared.resolveSibling("settings.local.json"));
    }

    @Override
    public List<String> projectVariables() {
        return List.of("CLAUDE_PROJECT_DIR");
    }

    @Override
    public Duration usualTimeout() {
        return Duration.ofMinutes(10);
    }

    @Override
    public Optional<Path> pluginHooks(Caller caller) {
        Map<String, Boolean> enabled = new LinkedHashMap<>();
        for (Path file : settingsFiles(caller)) {
            for (Map.Entry<String, JsonNode> plugin :
                    SettingsFile.peek(file).path("enabledPlugins").properties()) {
                enabled.put(plugin.getKey(), plugin.getValue().asBoolean());
            }
        }
        JsonNode installed = SettingsFile.peek(userFile(caller).resolveSibling("plugins/installed_plugins.json"));
        // The part after the @ is the marketplace, which a team may have named otherwise.
        return enabled.entrySet().stream()
                .filter(plugin -> plugin.getValue() && plugin.getKey().startsWith("gatewright@"))
                .flatMap(plugin ->
                        installed.path("plugins").path(plugin.getKey()).findValuesAsText("installPath").stream())
                .map(folder -> Path.of(folder, "hooks", "hooks.json"))
                .findFirst();
    }
}
