package dev.gatewright.hooks;

import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** GitHub Copilot CLI. It reads every file in a folder of hooks, so Gatewright has one of its own. */
final class CopilotHost implements HostDescription {
    @Override
    public String projectFile() {
        return ".github/hooks/gatewright.json";
    }

    @Override
    public Path userFile(Caller caller) {
        return HostDescription.userFolder(caller, "COPILOT_HOME", ".copilot").resolve("hooks/gatewright.json");
    }

    @Override
    public List<String> projectVariables() {
        return List.of("COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR");
    }

    @Override
    public Duration usualTimeout() {
        return Duration.ofSeconds(30);
    }

    @Override
    public HookSyntax syntax() {
        return HookSyntax.FLAT;
    }
}
