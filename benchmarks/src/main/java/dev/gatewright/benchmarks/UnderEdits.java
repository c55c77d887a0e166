package dev.gatewright.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** At least half a minute of load, with a good and a broken edit in it. Every answer must be the command line's. */
final class UnderEdits {
    private static final int CLIENTS = 16;
    private static final Duration BEFORE_THE_EDITS = Duration.ofSeconds(10);
    private static final Duration SHORTEST = Duration.ofSeconds(30);
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(10);

    private final Path scratch;
    private final Path gates;
    private final Path edited;
    private final Map<String, Long> answers = new ConcurrentHashMap<>();
    private volatile boolean over;

    UnderEdits(Path scratch) {
        this.scratch = scratch;
        this.gates = scratch.resolve("live");
        this.edited = gates.resolve("shadowing/findings.dslr");
    }

    void measure() throws IOException, InterruptedException {
        System.setProperty("http.maxConnections", Integer.toString(CLIENTS));
        Command.of("Exported", Benchmarks.LAUNCHER, "rules", "export", gates).output();
        String before = verdictOfTheCommandLine();
        // New at each run, so that no cache holds it, and seen in the verdict.
        String good = Files.readString(edited).replace("@remedy(\"", "@remedy(\"" + UUID.randomUUID() + " ");
        String took;
        try (Server server = Server.start(
                scratch, port -> Command.of("", Benchmarks.LAUNCHER, "serve", "--port", port, "--rules", gates))) {
            List<Thread> clients = startClients(server.url("/v1/check"));
            Instant end = Instant.now().plus(SHORTEST);
            Thread.sleep(BEFORE_THE_EDITS.toMillis());
            took = "The good edit was in force after " + secondsUntil(server, good, "swapped")
                    + " s, and the broken one refused after " + secondsUntil(server, good + "rule (", "refused")
                    + " s.";
            Thread.sleep(Math.max(1_000, Duration.between(Instant.now(), end).toMillis()));
            over = true;
            for (Thread client : clients) {
                client.join();
            }
        }
        Files.writeString(edited, good);
        String after = verdictOfTheCommandLine();
        if (!answers.keySet().equals(Set.of(before, after))) {
            throw new IllegalStateException("the answers are not those of the two good packs: " + answers);
        }
        System.out.printf(
                Locale.ROOT,
                "%n%d clients got %,d verdicts of the first pack, %,d of the second, and nothing else. %s%n",
                CLIENTS,
                answers.get(before),
                answers.get(after),
                took);
    }

    private long secondsUntil(Server server, String rules, String outcome) throws IOException, InterruptedException {
        Instant start = Instant.now();
        Files.writeString(edited, rules);
        while (!server.health().contains("\"" + outcome + "\"")) {
            if (Instant.now().isAfter(start.plus(LONGEST_RELOAD))) {
                throw new IllegalStateException("the edit was never " + outcome + ": " + server.health());
            }
            Thread.sleep(500);
        }
        return Duration.between(start, Instant.now()).toSeconds();
    }

    private List<Thread> startClients(String url) throws IOException {
        byte[] journal = Files.readAllBytes(Benchmarks.JOURNAL);
        List<Thread> clients = new ArrayList<>();
        while (clients.size() < CLIENTS) {
            Thread client = new Thread(() -> {
                while (!over) {
                    answers.merge(post(url, journal), 1L, Long::sum);
                }
            });
            client.setDaemon(true);
            client.start();
            clients.add(client);
        }
        return clients;
    }

    private static String post(String url, byte[] body) {
        try {
            URLConnection call = URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
            call.setDoOutput(true);
            try (OutputStream request = call.getOutputStream()) {
                request.write(body);
            }
            try (InputStream answer = call.getInputStream()) {
                return new String(answer.readAllBytes(), UTF_8);
            }
        } catch (IOException failure) {
            return failure.toString();
        }
    }

    private String verdictOfTheCommandLine() throws IOException, InterruptedException {
        String check = "\"$0\" check --format json --rules \"$1\" - < \"$2\" 2> /dev/null";
        return Command.of("decision", "sh", "-c", check, Benchmarks.LAUNCHER, gates, Benchmarks.JOURNAL)
                .output();
    }
}
