package dev.gatewright.hooks;

import dev.gatewright.project.Caller;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Codex CLI. */
final class CodexHost implements HostDescription {
    @Override
    public String projectFile() {
        return ".codex/hooks.json";
    }

    @Override
    public Path userFile(Caller caller) {
        return HostDescription.userFolder(caller, "CODEX_HOME", ".codex").resolve("hooks.json");
    }

    @Override
    public List<String> projectVariables() {
        return List.of();
    }

    @Override
    public Duration usualTimeout() {
        return Duration.ofMinutes(10);
    }

    @Override
    public Optional<String> lastStep() {
        return Optional.of("Codex skips a new hook until you trust it with /hooks");
    }

    @Override
    public boolean isLogged() {
        return true;
    }
}
