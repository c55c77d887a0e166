package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Caller;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Plays the host: runs installed commands on a sample, with their state in a folder that is deleted afterwards. */
final class SimulatedHost implements AutoCloseable {
    private static final String REINSTALL = "run `gatewright init` again";

    private final Caller caller;
    private final SettingsFile settings;
    private final Path scratch = Files.createTempDirectory("gatewright-doctor");

    SimulatedHost(Caller caller, SettingsFile settings) throws IOException {
        this.caller = caller;
        this.settings = settings;
    }

    /** A project with no config. */
    Path emptyProject() throws IOException {
        Files.createDirectories(scratch.resolve("project/.git"));
        return scratch.resolve("project");
    }

    /** Fails with an {@link InputException} unless a red sample is blocked, and a green one let go in silence. */
    void play(Sample sample) throws IOException, InterruptedException {
        Path transcript = Files.writeString(scratch.resolve(sample.name() + ".jsonl"), sample.transcript());
        for (Map<String, Object> payload : sample.payloads(transcript)) {
            Hook hook = hookFor(String.valueOf(payload.get("hook_event_name")), payload);
            Node reply = call(hook, payload);
            boolean mustBlock =
                    sample.red() && hook.event().equals(sample.host().stopEvent());
            String reason = reply.get("reason").optionalText().orElse("");
            boolean blocked = reply.get("decision").optionalText().orElse("").equals("block");
            if (reply.has("systemMessage")) {
                String said = reply.get("systemMessage").text().strip() + " " + firstLineOf("err");
                throw fault(hook, "answered the " + sample.name() + " sample with: " + said.strip(), "fix that first");
            }
            if (blocked && !mustBlock) {
                throw fault(
                        hook,
                        "blocked the " + sample.name() + " sample: " + reason,
                        "check the options in its command");
            }
            if (mustBlock && !(blocked && reason.contains(Sample.TEST_COMMAND))) {
                throw fault(
                        hook,
                        "did not block a failing test run",
                        "check the command, and that the config enforces `shadowing` and counts .py files as code");
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private Hook hookFor(String event, Map<String, Object> payload) {
        String tool = String.valueOf(payload.getOrDefault("tool_name", ""));
        return settings.hooks().stream()
                .filter(hook -> hook.event().equals(event) && (tool.isEmpty() || matches(hook, tool)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        settings.file().toString(),
                        "there is no " + event + " hook" + (tool.isEmpty() ? "" : " for " + tool),
                        REINSTALL));
    }

    private boolean matches(Hook hook, String tool) {
        try {
            return hook.matcher().equals("*")
                    || Pattern.compile(hook.matcher()).matcher(tool).find();
        } catch (PatternSyntaxException invalid) {
            throw fault(hook, "has a matcher that is no regular expression", REINSTALL);
        }
    }

    private Node call(Hook hook, Map<String, Object> payload) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", hook.command())
                .directory(caller.workingFolder().toAbsolutePath().toFile())
                .redirectInput(Files.writeString(scratch.resolve("in"), JsonText.line(payload))
                        .toFile())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        shell.environment().clear();
        shell.environment().putAll(caller.environment());
        shell.environment().put("XDG_STATE_HOME", scratch.toString());
        List.of("CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR")
                .forEach(name -> shell.environment()
                        .put(name, caller.workingFolder().toAbsolutePath().toString()));
        Process process = shell.start();
        if (!process.waitFor(hook.timeout().toMillis(), TimeUnit.MILLISECONDS)) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            throw fault(hook, "gave no answer in its " + hook.timeout().toMillis() + " ms", "raise its `timeout`");
        }
        if (process.exitValue() != 0) {
            throw fault(hook, ("exited with " + process.exitValue() + " " + firstLineOf("err")).strip(), REINSTALL);
        }
        String out = textOf("out");
        List<Node> replies = Documents.leadingRecords(out.isBlank() ? "{}" : out);
        if (replies.size() != 1
                || !replies.get(0).isObject()
                || !(out.isBlank() || out.strip().endsWith("}"))) {
            throw fault(hook, "printed more than a JSON object " + firstLineOf("out"), REINSTALL);
        }
        return replies.get(0);
    }

    private InputException fault(Hook hook, String problem, String fix) {
        return new InputException(settings.file().toString(), "the " + hook.event() + " hook " + problem, fix);
    }

    /** In brackets, or empty. The hook's own errors are left out, since its reply repeats them. */
    private String firstLineOf(String stream) throws IOException {
        String said = textOf("out");
        return textOf(stream)
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .filter(line -> stream.equals("out") || !said.contains(line.replaceFirst("^error: ", "")))
                .map(line -> "(" + Texts.show(line) + ")")
                .orElse("");
    }

    private String textOf(String stream) throws IOException {
        return new String(Files.readAllBytes(scratch.resolve(stream)), StandardCharsets.UTF_8);
    }
}
