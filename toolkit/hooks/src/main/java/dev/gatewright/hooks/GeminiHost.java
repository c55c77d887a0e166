package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gatewright.project.Caller;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Gemini CLI. */
final class GeminiHost implements HostDescription {
    private static final String EXTENSION = "gatewright";

    @Override
    public String projectFile() {
        return ".gemini/settings.json";
    }

    @Override
    public Path userFile(Caller caller) {
        return HostDescription.userFolder(caller, "GEMINI_CLI_HOME", "").resolve(projectFile());
    }

    @Override
    public List<String> projectVariables() {
        return List.of("GEMINI_PROJECT_DIR", "CLAUDE_PROJECT_DIR");
    }

    @Override
    public String stopEvent() {
        return "AfterAgent";
    }

    @Override
    public Duration timeUnit() {
        return Duration.ofMillis(1);
    }

    @Override
    public Duration usualTimeout() {
        return Duration.ofMinutes(1);
    }

    @Override
    public boolean isLogged() {
        return true;
    }

    @Override
    public Optional<Path> pluginHooks(Caller caller) {
        Path extensions = userFile(caller).resolveSibling("extensions");
        Path copy = extensions.resolve(EXTENSION);
        JsonNode install = SettingsFile.peek(copy.resolve(".gemini-extension-install.json"));
        Path folder = install.path("type").asText().equals("link")
                ? Path.of(install.path("source").asText())
                : copy;
        JsonNode enablement = SettingsFile.peek(extensions.resolve("extension-enablement.json"));
        return Optional.of(folder.resolve("hooks/hooks.json"))
                .filter(Files::exists)
                .filter(unused -> isEnabled(enablement.path(EXTENSION).path("overrides"), caller.workingFolder()));
    }

    /** The last override that matches decides. One is a folder, with {@code *} for all beneath and {@code !} for off. */
    private static boolean isEnabled(JsonNode overrides, Path project) {
        Path here = project.toAbsolutePath().normalize();
        boolean enabled = true;
        for (JsonNode override : overrides) {
            String text = override.asText();
            Path folder = Path.of(text.replaceAll("^!|\\*$", ""));
            if (text.endsWith("*") ? here.startsWith(folder) : here.equals(folder)) {
                enabled = !text.startsWith("!");
            }
        }
        return enabled;
    }
}
