package dev.gatewright.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A small project with a home folder of its own, in which a host runs with an empty environment and no network. */
final class Scene implements AutoCloseable {
    static final Path DISTRIBUTION = Path.of(System.getProperty("distribution")).normalize();
    private static final int PATIENCE_MINUTES = 4;

    /** @param text standard output and standard error */
    record Result(int exit, String text) {}

    private final RealHost host;
    private final Path folder;
    private final ScriptedModel model;
    private final Map<String, String> environment = new HashMap<>();
    private final List<Process> started = new ArrayList<>();

    Scene(RealHost host, Path folder) throws IOException, InterruptedException {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .as("the network, which isolated/bin/java cuts off")
                .containsExactly("lo");
        assertThat(RealHost.PACKAGES).as("what host-tests/install fetches").isDirectory();
        this.host = host;
        this.folder = folder.toRealPath();
        this.model = new ScriptedModel(host);
        set("HOME", Files.createDirectory(home()).toString());
        set("TMPDIR", Files.createDirectory(temporary()).toString());
        set("PATH", DISTRIBUTION.resolve("bin") + ":/usr/bin:/bin");
        set("JAVA_HOME", System.getProperty("java.home"));
        set("GATEWRIGHT_CACHE", Path.of("target/test-cache").toAbsolutePath().toString());
        set("LANG", "C.UTF-8");
        set("SHELL", "/bin/bash");
        // An edit within the same second would be hidden by the bytecode from before it.
        set("PYTHONDONTWRITEBYTECODE", "1");
        host.configure(this, model.url());
        writeProject();
    }

    private void writeProject() throws IOException, InterruptedException {
        write(project().resolve("cart.py"), "def total(prices):\n    return sum(prices)\n");
        write(project().resolve("test_cart.py"), """
                import unittest
                from cart import total

                class Cart(unittest.TestCase):
                    def test_total(self):
                        self.assertEqual(total([1, 2]), 3)
                """);
        write(project().resolve("test_prices.py"), """
                import unittest

                class Prices(unittest.TestCase):
                    def test_rounding(self):
                        self.assertEqual(round(1.4), 1)
                """);
        succeed(List.of(
                "sh",
                "-c",
                "git init -q && git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm start"));
    }

    Path project() {
        return folder.resolve("project");
    }

    Path home() {
        return folder.resolve("home");
    }

    Path temporary() {
        return folder.resolve("tmp");
    }

    ScriptedModel model() {
        return model;
    }

    void set(String variable, String value) {
        environment.put(variable, value);
    }

    void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    Result gatewright(String... arguments) throws IOException, InterruptedException {
        return run(launcher(arguments));
    }

    /** Runs one of the host's own commands, and agrees to whatever it asks. */
    void hostCommand(String... arguments) throws IOException, InterruptedException {
        succeed(concat(List.of("sh", "-c", "yes | \"$@\"", "sh"), concat(hostProgram(), List.of(arguments))));
    }

    /** Plays the script, and gives what the agent was told each time that it was sent back. */
    List<String> turn() throws IOException, InterruptedException {
        Result result = run(concat(hostProgram(), host.turn(ScriptedModel.PROMPT)));
        assertThat(model.isFinished())
                .as("the whole script was played. Sent back with %s; %s", model.sentBack(), result)
                .isTrue();
        return model.sentBack();
    }

    /** Starts {@code gatewright serve}, and gives its address. */
    String serve() throws IOException {
        Process server = builder(launcher("serve", "--port", "0"))
                .redirectError(folder.resolve("server.log").toFile())
                .start();
        started.add(server);
        return server.inputReader().readLine();
    }

    @Override
    public void close() {
        for (Process process : started) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }
        model.close();
    }

    private void succeed(List<String> command) throws IOException, InterruptedException {
        Result result = run(command);
        assertThat(result.exit()).as("%s: %s", command, result.text()).isZero();
    }

    private Result run(List<String> command) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        Process process = builder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        started.add(process);
        boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
        String text = Files.readString(output);
        assertThat(ended).as("%s ended: %s", command, text).isTrue();
        return new Result(process.exitValue(), text);
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(project().toFile()).redirectInput(new File("/dev/null"));
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    /** Node is taken from the PATH of the tests, which the host does not get. */
    private List<String> hostProgram() {
        return host.program().stream()
                .map(word -> word.equals("node") ? onPath(word) : word)
                .toList();
    }

    private static String onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(place -> Path.of(place, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no " + program + " on the PATH"))
                .toString();
    }

    private static List<String> launcher(String... arguments) {
        return concat(List.of(DISTRIBUTION.resolve("bin/gatewright").toString()), List.of(arguments));
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
