package dev.gatewright.server;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty, set up to finish the requests under way when it is closed or the process is told to end. */
final class WebServer implements AutoCloseable {
    private static final Duration LONGEST_STOP = Duration.ofSeconds(25);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);
    private static final Duration LONGEST_SILENCE_WHILE_STOPPING = Duration.ofSeconds(3);
    private static final int WAITING_CONNECTIONS = 1024;

    /** For Jetty's own work, and to answer probes and refuse checks while every other thread judges. */
    private static final int SPARE_THREADS = 64;

    private final Server server;
    private final ServerConnector connector;
    private final InetAddress address;

    WebServer(InetAddress address, int port, Capacity capacity, Dispatcher dispatcher) {
        QueuedThreadPool threads = new QueuedThreadPool(capacity.maxRequests() + SPARE_THREADS);
        threads.setName("gatewright-http");
        server = new Server(threads);
        server.setHandler(new GracefulHandler(dispatcher));
        server.setErrorHandler(Dispatcher::handleError);
        server.setStopTimeout(LONGEST_STOP.toMillis());
        server.setStopAtShutdown(true);

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // Jetty would otherwise match a header against earlier ones in any letter case, the token included.
        http.setHeaderCacheCaseSensitive(true);
        this.address = address;
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(address.getHostAddress());
        connector.setPort(port);
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        connector.setIdleTimeout(LONGEST_SILENCE.toMillis());
        connector.setShutdownIdleTimeout(LONGEST_SILENCE_WHILE_STOPPING.toMillis());
        server.addConnector(connector);
    }

    /** Starts to listen, and gives the URL to call. */
    String start() {
        String host = HostPort.normalizeHost(address.getHostAddress());
        try {
            server.start();
        } catch (Exception failure) {
            String reason =
                    Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
            throw new InputException(
                    new Problem(
                            host + ":" + connector.getPort(),
                            "cannot listen there: " + reason,
                            "choose another --host or --port; --port 0 takes a free one"),
                    failure);
        }
        return "http://" + host + ":" + connector.getLocalPort();
    }

    void join() throws InterruptedException {
        server.join();
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
    }
}
