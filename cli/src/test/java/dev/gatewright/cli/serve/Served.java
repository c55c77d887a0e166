package dev.gatewright.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.cli.Main;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** {@code gatewright serve} on a thread of this process and a free loopback port, with a client that sends any header. */
final class Served implements AutoCloseable {
    static final String TOKEN = "a-token-for-these-tests";
    static final String WITH_TOKEN = "Authorization: Bearer " + TOKEN;
    static final String GREEN = "{\"type\": \"suite_run\", \"exit_code\": 0}\n";
    static final String TOO_NARROW = """
            {"type": "suite_run", "suite": "unit", "exit_code": 1}
            {"type": "suite_run", "suite": "unit", "exit_code": 0, "scope": ["tests/é.py"]}
            """;

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Thread thread;

    record Answer(int status, String head, String body) {
        static Answer from(Socket socket) throws IOException {
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
        }

        Node json() {
            return Documents.json("answer", 1, body);
        }

        String decision() {
            return json().get("decision").text();
        }

        /** The status and the message. */
        String refusal() {
            return status + " " + json().get("error").text();
        }
    }

    Served(Path folder, String... options) {
        this(folder, Map.of(), options);
    }

    Served(Path folder, Map<String, String> variables, String... options) {
        List<String> arguments = new ArrayList<>(List.of("serve", "--port", "0"));
        arguments.addAll(List.of(options));
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("HOME", folder.toString());
        var terminal = new Terminal(
                InputStream.nullInputStream(), out, err, folder, environment, new Terminal.Screens(false, false));
        thread = new Thread(() -> Main.run(terminal, arguments.toArray(String[]::new)));
        thread.start();
        await(() -> out.toString(UTF_8).endsWith("\n") || !thread.isAlive());
        if (!thread.isAlive()) {
            throw new AssertionError(log());
        }
    }

    static Served withToken(Path folder, String... options) {
        return new Served(folder, Map.of("GATEWRIGHT_TOKEN", TOKEN), options);
    }

    static void await(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("it never happened");
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    URI url() {
        return URI.create(out.toString(UTF_8).strip());
    }

    String log() {
        return err.toString(UTF_8);
    }

    Answer get(String target, String... headers) {
        return send("GET", target, new byte[0], headers);
    }

    Answer post(String target, String body, String... headers) {
        return send("POST", target, body.getBytes(UTF_8), headers);
    }

    Answer send(String method, String target, byte[] body, String... headers) {
        try (Socket socket = open(url(), method + " " + target, body.length, headers)) {
            socket.getOutputStream().write(body);
            return Answer.from(socket);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A check that the server has begun, and that waits for its body, {@link #GREEN}. */
    static Socket beginCheck(URI url) throws IOException {
        Socket socket = open(url, "POST /v1/check", GREEN.length(), "Expect: 100-continue");
        socket.getInputStream().skipNBytes("HTTP/1.1 100 Continue\r\n\r\n".length());
        return socket;
    }

    static Answer endCheck(Socket socket) throws IOException {
        socket.getOutputStream().write(GREEN.getBytes(UTF_8));
        return Answer.from(socket);
    }

    /** Sends a request's head. A negative length is left out. */
    static Socket open(URI url, String line, int length, String... headers) throws IOException {
        List<String> head = new ArrayList<>(List.of(line + " HTTP/1.1", "Connection: close"));
        head.addAll(List.of(headers));
        if (head.stream().noneMatch(header -> header.startsWith("Host:"))) {
            head.add("Host: " + url.getAuthority());
        }
        if (length >= 0) {
            head.add("Content-Length: " + length);
        }
        Socket socket = new Socket(url.getHost(), url.getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write((String.join("\r\n", head) + "\r\n\r\n").getBytes(ISO_8859_1));
        return socket;
    }

    @Override
    public void close() {
        thread.interrupt();
        await(() -> !thread.isAlive());
    }
}
