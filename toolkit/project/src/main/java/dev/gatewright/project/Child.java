package dev.gatewright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.FileWatch;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command's process. Until this is closed, a signal to Gatewright stops it and leaves time to record that. */
final class Child implements AutoCloseable {
    // As a shell gives them.
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;

    private static final long SECONDS_TO_STOP = 3;
    private static final long SECONDS_TO_RECORD = 5;

    private final List<String> command;
    private final Caller caller;
    private final Streams streams;
    private final Thread onSignal = new Thread(this::stop, "signal");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable Process process;
    private volatile boolean signalled;

    /** Where the command's input comes from, and where its output is shown. */
    record Streams(boolean inheritsInput, OutputStream out, OutputStream err) {
        static final Streams NONE =
                new Streams(false, OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    }

    Child(List<String> command, Caller caller, Streams streams) {
        this.command = command;
        this.caller = caller;
        this.streams = streams;
    }

    /** Runs it to its end, and gives its exit code. */
    int run(Log log, Consumer<String> reader, FileWatch watch) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(onSignal);
        Process started;
        try {
            started = start();
        } catch (IOException failure) {
            return cannotStart(failure, log);
        }
        List<Pump> pumps = List.of(
                new Pump(started.getInputStream(), streams.out(), log, reader),
                new Pump(started.getErrorStream(), streams.err(), log, reader));
        pumps.forEach(Pump::start);
        int exitCode;
        try (watch) {
            watch.start();
            exitCode = started.waitFor();
        }
        boolean midLine = false;
        for (Pump pump : pumps) {
            midLine |= pump.finish();
        }
        if (midLine) {
            endLine();
        }
        return exitCode;
    }

    /** So that a message that follows starts a line of its own. */
    private void endLine() {
        try {
            streams.err().write('\n');
            streams.err().flush();
        } catch (IOException nobodyReads) {
            // The run is still worth recording.
        }
    }

    /** Whether a signal reached Gatewright. */
    boolean wasInterrupted() {
        return signalled;
    }

    private synchronized Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(caller.workingFolder().toAbsolutePath().toFile())
                .redirectInput(
                        streams.inheritsInput() ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE);
        // Variables that are left alone keep their bytes, whatever their encoding.
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !caller.environment().containsKey(name));
        caller.environment().forEach((name, value) -> {
            if (!value.equals(System.getenv(name))) {
                environment.put(name, value);
            }
        });
        Process started = builder.start();
        process = started;
        started.getOutputStream().close();
        return started;
    }

    private int cannotStart(IOException failure, Log log) {
        String program = command.get(0);
        boolean denied = String.valueOf(failure.getMessage()).matches("(?is).*error(?:=|: )13\\b.*");
        String fix = denied ? "make it executable" : "check its name and the PATH";
        if (!denied && program.contains(" ")) {
            fix = "give its arguments as separate words, or a shell line as `sh -c '...'`";
        }
        String message = "cannot start " + Spelling.quote(program) + "; " + fix;
        caller.error(message);
        log.write((message + "\n").getBytes(UTF_8));
        return denied ? NOT_EXECUTABLE : NOT_FOUND;
    }

    private synchronized List<ProcessHandle> processes() {
        Process started = process;
        return started == null
                ? List.of()
                : Stream.concat(Stream.of(started.toHandle()), started.descendants())
                        .toList();
    }

    private void stop() {
        signalled = true;
        List<ProcessHandle> processes = processes();
        processes.forEach(ProcessHandle::destroy);
        try {
            boolean recorded = closed.await(SECONDS_TO_STOP, TimeUnit.SECONDS);
            if (!recorded) {
                Stream.concat(processes.stream(), processes().stream()).forEach(ProcessHandle::destroyForcibly);
                closed.await(SECONDS_TO_RECORD, TimeUnit.SECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends a command that is still running, as it is when the waiting thread was interrupted. */
    @Override
    public void close() {
        Process started = process;
        if (started != null && started.isAlive()) {
            processes().forEach(ProcessHandle::destroyForcibly);
        }
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and ends now.
        }
    }
}
