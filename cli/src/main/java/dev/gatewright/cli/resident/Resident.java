package dev.gatewright.cli.resident;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.ToIntBiFunction;

/**
 * Does the commands that launchers offer, one at a time, since the process has one working folder. Whatever it cannot do
 * just as a cold start would, it declines before anything is done.
 */
public final class Resident {
    /** Once a command has run this long, the next is better off starting cold than waiting. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(500);

    private static final Duration LONGEST_WITHOUT_CALLER = Duration.ofSeconds(5);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    private final ResidentFolder folder = new ResidentFolder(Path.of("").toAbsolutePath());
    private final Status status = new Status(folder.status());
    private final CurrentFolder current = new CurrentFolder();
    private final Semaphore turn = new Semaphore(1, true);
    private final Installation installation;
    private final String conditions;
    private final Duration longestIdle;
    private final ToIntBiFunction<Terminal, String[]> commands;

    /** When the last command began or ended. */
    private volatile long lastActive;

    public Resident(
            Installation installation,
            String conditions,
            Duration longestIdle,
            ToIntBiFunction<Terminal, String[]> commands) {
        this.installation = installation;
        this.conditions = conditions;
        this.longestIdle = longestIdle;
        this.commands = commands;
    }

    /** Returns when it is stopped, idle or upgraded, or at once if another process has the socket. */
    public void stay() throws IOException, InterruptedException {
        try (FileChannel lock = folder.openLock();
                ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            // Without a socket, the holder is only looking, or is about to listen or to end.
            while (lock.tryLock() == null) {
                if (Files.exists(folder.socket())) {
                    return;
                }
                Thread.sleep(BETWEEN_LOOKS.toMillis());
            }
            status.write();
            Files.deleteIfExists(folder.socket());
            // By its name alone, since a socket's path may have only about 100 bytes.
            server.bind(UnixDomainSocketAddress.of(ResidentFolder.SOCKET));
            Files.setPosixFilePermissions(folder.socket(), PosixFilePermissions.fromString("rw-------"));
            Optional<Object> own = socketId();
            lastActive = System.nanoTime();
            start("listener", () -> accept(server));
            while (socketId().equals(own) && !isIdle() && !installation.hasChanged()) {
                Thread.sleep(BETWEEN_LOOKS.toMillis());
            }
            if (socketId().equals(own)) {
                Files.deleteIfExists(folder.socket());
            }
            turn.acquire();
        }
    }

    private Optional<Object> socketId() {
        try {
            return Optional.ofNullable(Files.readAttributes(folder.socket(), BasicFileAttributes.class)
                    .fileKey());
        } catch (IOException deleted) {
            return Optional.empty();
        }
    }

    private boolean isIdle() {
        return turn.availablePermits() > 0 && sinceActive().compareTo(longestIdle) > 0;
    }

    private Duration sinceActive() {
        return Duration.ofNanos(System.nanoTime() - lastActive);
    }

    private void accept(ServerSocketChannel server) {
        try (server) {
            while (true) {
                SocketChannel channel = server.accept();
                start("call", () -> answer(channel));
            }
        } catch (IOException closed) {
            // Launchers are refused from here on, and start cold.
        }
    }

    private void answer(SocketChannel channel) {
        try (channel) {
            Connection connection = new Connection(channel);
            Request request = connection.request();
            Optional<String> difference = request.differenceFrom(conditions);
            Optional<Path> place = request.realFolder();
            if (difference.isPresent()) {
                status.declined("of a difference in " + difference.get());
            } else if (installation.hasChanged()) {
                status.declined("of an upgrade");
            } else if (place.isEmpty()) {
                status.declined("its working folder was out of reach");
            } else if (!awaitTurn()) {
                status.declined("another was under way");
            } else {
                takeTurn(connection, request, place.get());
            }
        } catch (IOException | InterruptedException callerGone) {
            // Nobody is left to tell.
        }
    }

    private boolean awaitTurn() throws InterruptedException {
        return turn.tryAcquire()
                || turn.tryAcquire(LONGEST_WAIT.minus(sinceActive()).toNanos(), NANOSECONDS);
    }

    private void takeTurn(Connection connection, Request request, Path place) throws IOException, InterruptedException {
        try {
            lastActive = System.nanoTime();
            current.moveTo(place);
            connection.agree();
            status.took();
            Thread command = start("command", () -> run(connection, request));
            connection.listen();
            // A cold command dies with its caller. One that an interrupt cannot stop takes the process with it.
            command.interrupt();
            command.join(LONGEST_WITHOUT_CALLER.toMillis());
            if (command.isAlive()) {
                System.exit(ExitCode.UNDECIDED);
            }
        } finally {
            lastActive = System.nanoTime();
            turn.release();
        }
    }

    private void run(Connection connection, Request request) {
        int code = ExitCode.UNDECIDED;
        try {
            Terminal terminal = new Terminal(
                    connection.in(),
                    connection.out(),
                    connection.err(),
                    Path.of(""),
                    request.environment(),
                    request.screens());
            code = commands.applyAsInt(terminal, request.arguments().toArray(String[]::new));
        } finally {
            connection.exit(code);
        }
    }

    private static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
