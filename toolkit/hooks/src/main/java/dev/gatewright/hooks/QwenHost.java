package dev.gatewright.hooks;

import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Qwen Code. */
final class QwenHost implements HostDescription {
    @Override
    public String projectFile() {
        return ".qwen/settings.json";
    }

    @Override
    public Path userFile(Caller caller) {
        return HostDescription.userFolder(caller, "QWEN_HOME", ".qwen").resolve("settings.json");
    }

    @Override
    public List<String> projectVariables() {
        return List.of("QWEN_PROJECT_DIR", "GEMINI_PROJECT_DIR", "CLAUDE_PROJECT_DIR");
    }

    @Override
    public Duration usualTimeout() {
        return Duration.ofMinutes(1);
    }
}
