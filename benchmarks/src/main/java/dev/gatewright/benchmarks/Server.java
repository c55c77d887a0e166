package dev.gatewright.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** A server process on a free port of loopback. */
record Server(Process process, int port) implements AutoCloseable {
    private static final int MAX_TRIES_AT_START = 200;

    /** Returns once its {@code /health} answers. */
    static Server start(Path scratch, IntFunction<Command> onPort) throws IOException, InterruptedException {
        int port = freePort();
        List<String> words = onPort.apply(port).words();
        Process process = new ProcessBuilder(words)
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("server.log").toFile())
                .start();
        Server server = new Server(process, port);
        for (int tries = 0; tries < MAX_TRIES_AT_START; tries++) {
            if (server.health().startsWith("{")) {
                return server;
            }
            Thread.sleep(300);
        }
        server.close();
        throw new IllegalStateException(words + " did not start; see " + scratch.resolve("server.log"));
    }

    String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    String health() throws IOException, InterruptedException {
        return Command.of("", "curl", "-s", "--noproxy", "*", url("/health")).output();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
