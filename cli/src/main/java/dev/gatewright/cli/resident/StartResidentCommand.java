package dev.gatewright.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.Durations;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "start", description = "Start the resident process, unless it is running.")
public final class StartResidentCommand implements Callable<Integer> {
    private static final Duration LONGEST_START = Duration.ofMinutes(2);

    private final Terminal terminal;

    @Option(names = "--idle", paramLabel = "TIME", description = "End after this long with no command. Default: 1h.")
    String idle = "1h";

    StartResidentCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Duration longestIdle = Durations.parse("--idle", idle);
        ResidentFolder folder = ResidentFolder.ofLauncher();
        if (folder.isListening()) {
            terminal.note("the resident process is already running");
            return ExitCode.OK;
        }
        try {
            folder.prepare();
            await(launch(folder, longestIdle), folder);
        } catch (IOException failure) {
            throw InputException.unwritable(folder.path().toString(), failure);
        }
        terminal.note("the resident process is running, and ends after " + idle + " with no command");
        return ExitCode.OK;
    }

    private Process launch(ResidentFolder folder, Duration longestIdle) throws IOException {
        Path launcher = Path.of(System.getProperty("gatewright.launcher")).toAbsolutePath();
        ProcessBuilder builder = new ProcessBuilder(
                        "/bin/sh", launcher.toString(), "--be-resident", longestIdle.toString())
                .directory(folder.path().toAbsolutePath().toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.log().toAbsolutePath().toFile());
        builder.environment()
                .put("GATEWRIGHT_CACHE", String.valueOf(folder.path().getParent()));
        builder.environment().computeIfPresent("JAVA_HOME", (name, home) -> System.getProperty("java.home"));
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    private static void await(Process process, ResidentFolder folder) throws IOException, InterruptedException {
        Instant limit = Instant.now().plus(LONGEST_START);
        while (!folder.isListening()) {
            boolean over = process.waitFor(20, MILLISECONDS) || Instant.now().isAfter(limit);
            // It also ends when another has just started.
            if (over && !folder.isListening()) {
                process.destroy();
                String said = new String(Files.readAllBytes(folder.log()), UTF_8)
                        .lines()
                        .findFirst()
                        .orElse("it said nothing");
                throw new InputException(
                        folder.log().toString(),
                        "the resident process did not start: " + said,
                        "it needs `perl` on the PATH and room in the cache; every command works without it");
            }
        }
    }
}
