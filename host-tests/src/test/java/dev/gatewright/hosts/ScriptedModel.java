package dev.gatewright.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** A model's API on loopback, which gives each request the next step of a script. */
final class ScriptedModel implements AutoCloseable {
    /** The prompt of a subagent. Its requests hold this, and not {@link #PROMPT}. */
    static final String SUBTASK = "See to the cart's total.";

    static final String PROMPT = "Change the cart as we agreed.";

    private final RealHost host;
    private final HttpServer server;
    private final Deque<Step> script = new ArrayDeque<>();
    private final Deque<Step> subagentScript = new ArrayDeque<>();
    private final List<String> sentBack = new ArrayList<>();
    private boolean saidDone;

    ScriptedModel(RealHost host) throws IOException {
        this.host = host;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    synchronized void will(List<Step> steps) {
        script.addAll(steps);
    }

    synchronized void subagentWill(List<Step> steps) {
        subagentScript.addAll(steps);
    }

    /** For each time that the agent had to go on after its answer, what it was told last by Gatewright. */
    synchronized List<String> sentBack() {
        return List.copyOf(sentBack);
    }

    synchronized boolean isFinished() {
        return saidDone && script.isEmpty() && subagentScript.isEmpty();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (!exchange.getRequestURI().getPath().endsWith(host.modelRoute())) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] events = host.stream(nextStep(request)).getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, events.length);
            exchange.getResponseBody().write(events);
        }
    }

    private Step nextStep(String request) {
        // A request that offers no tools asks for a title or the like.
        if (!request.contains("\"tools\":[{")) {
            return new Step.Say("A cart");
        }
        if (!request.contains(PROMPT)) {
            return Objects.requireNonNullElse(subagentScript.poll(), Step.DONE);
        }
        if (saidDone) {
            int told = request.lastIndexOf("Gatewright");
            sentBack.add(told < 0 ? "" : request.substring(told, Math.min(request.length(), told + 600)));
        }
        Step step = Objects.requireNonNullElse(script.poll(), Step.DONE);
        saidDone = step instanceof Step.Say;
        return step;
    }
}
