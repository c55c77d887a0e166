package dev.gatewright.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.project.Caller;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Plays the host for one installed hook. What the hook remembers goes to a folder that is deleted afterwards. */
final class SimulatedHost implements AutoCloseable {
    private static final String REINSTALL = "run `gatewright init` again";
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w++)}?");
    private static final int OK = 200;

    /** @param complaint what it printed as errors */
    private record Answer(String text, String complaint) {}

    private final Host host;
    private final Caller caller;
    private final Path settings;
    private final Hook hook;
    private final Path scratch = Files.createTempDirectory("gatewright-doctor");

    SimulatedHost(Host host, Caller caller, Path settings, Hook hook) throws IOException {
        this.host = host;
        this.caller = caller;
        this.settings = settings;
        this.hook = hook;
    }

    /** Fails with an {@link InputException} unless a red sample is blocked, and a green one let go in silence. */
    void playSamples() throws IOException, InterruptedException {
        Path empty = scratch.resolve("project");
        Files.createDirectories(empty.resolve(".git"));
        // A server would remember the red sample as this project's last stop. Green could deliver no declared output.
        Path redProject = hook instanceof Hook.Post ? empty : caller.workingFolder();
        play(new Sample(host, true, redProject, scratch.resolve("red.jsonl")));
        play(new Sample(host, false, empty, scratch.resolve("green.jsonl")));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private void play(Sample sample) throws IOException, InterruptedException {
        Answer answer =
                hook instanceof Hook.Post post ? post(post, sample.stop()) : run((Hook.Command) hook, sample.stop());
        String text = answer.text().isBlank() ? "{}" : answer.text().strip();
        List<Node> replies = Documents.leadingRecords(text);
        if (replies.size() != 1 || !replies.get(0).isObject() || !text.endsWith("}")) {
            throw fault("printed more than a JSON object" + firstLineOf(text), REINSTALL);
        }
        Node reply = replies.get(0);
        String reason = reply.get("reason").optionalText().orElse("");
        boolean blocked = reply.get("decision").optionalText().orElse("").equals("block");
        String said = reply.get("systemMessage").optionalText().orElse("").strip();
        if (said.contains("NOT checked") || (!said.isEmpty() && !sample.isRed())) {
            // The hook's own errors are left out, since its reply repeats them.
            String first = answer.complaint().strip().lines().findFirst().orElse("");
            String cause = text.contains(first.replaceFirst("^error: ", "")) ? "" : firstLineOf(first);
            throw fault("answered the " + sample.name() + " sample with: " + said + cause, "fix that first");
        }
        if (blocked && !sample.isRed()) {
            throw fault("blocked the green sample: " + reason, "check the options in its command");
        }
        // A project's own checks may fill the few lines that a reason lists.
        boolean forTheRun = reason.contains(Sample.TEST_COMMAND) || reason.endsWith(" more");
        if (sample.isRed() && !(blocked && forTheRun)) {
            throw fault(
                    "did not block a failing test run",
                    "check the command, and that the config enforces `shadowing` and `agent-stop`, and counts .py files as code");
        }
    }

    private Answer run(Hook.Command command, String payload) throws IOException, InterruptedException {
        Path project = caller.workingFolder().toAbsolutePath();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command.line())
                .directory(project.toFile())
                .redirectInput(Files.writeString(scratch.resolve("in"), payload).toFile())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        shell.environment().clear();
        shell.environment().putAll(caller.environment());
        shell.environment().put("XDG_STATE_HOME", scratch.toString());
        host.description()
                .projectVariables()
                .forEach(name -> shell.environment().put(name, project.toString()));
        Process process = shell.start();
        if (!process.waitFor(hook.timeout().toMillis(), TimeUnit.MILLISECONDS)) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            throw fault("gave no answer in its " + hook.timeout().toMillis() + " ms", "raise its timeout");
        }
        Answer answer = new Answer(textOf("out"), textOf("err"));
        if (process.exitValue() != 0) {
            throw fault("exited with " + process.exitValue() + firstLineOf(answer.complaint()), REINSTALL);
        }
        return answer;
    }

    private Answer post(Hook.Post post, String payload) throws InterruptedException {
        HttpResponse<String> response;
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(post.url()))
                    .timeout(post.timeout())
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString(payload));
            post.headers().forEach((name, value) -> request.setHeader(name, expanded(value, post)));
            response = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IllegalArgumentException invalid) {
            // Its message may hold the token.
            throw fault("has a `url`, a header or a `timeout` that is not valid", "correct it");
        } catch (IOException unreachable) {
            throw fault("got no answer from " + post.url(), "start `gatewright serve` there, with a token");
        }
        if (response.statusCode() != OK) {
            throw fault(
                    "got the status " + response.statusCode() + firstLineOf(response.body()),
                    "check the `url`, and that the server's token is in a variable that `allowedEnvVars` names");
        }
        return new Answer(response.body(), "");
    }

    /** As in Claude Code, a variable that the hook does not allow is empty. */
    private String expanded(String header, Hook.Post post) {
        return VARIABLE.matcher(header).replaceAll(variable -> {
            String name = variable.group(1);
            return Matcher.quoteReplacement(
                    post.variables().contains(name) ? caller.variable(name).orElse("") : "");
        });
    }

    private InputException fault(String problem, String fix) {
        return new InputException(settings.toString(), "the " + hook.event() + " hook " + problem, fix);
    }

    /** In brackets after a space, or empty. */
    private static String firstLineOf(String text) {
        return text.strip()
                .lines()
                .findFirst()
                .map(line -> " (" + Texts.show(line) + ")")
                .orElse("");
    }

    private String textOf(String stream) throws IOException {
        return new String(Files.readAllBytes(scratch.resolve(stream)), UTF_8);
    }
}
