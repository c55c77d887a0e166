package dev.gatewright.benchmarks;

import dev.gatewright.internal.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each server in turn on loopback, under the same load. */
record OverHttp(Path scratch, Opa opa) {
    private static final int CONNECTIONS = 16;
    private static final int WARM_UP_SECONDS = 45;
    private static final int OPA_WARM_UP_SECONDS = 3;
    private static final int MEASURED_SECONDS = 10;

    void measure() throws IOException, InterruptedException {
        double ours;
        List<Double> oneCall;
        String setting = Opa.GATE_THAT_REGO_LACKS + "=off";
        try (Server server = Server.start(
                scratch, port -> Command.of("", Benchmarks.LAUNCHER, "serve", "--port", port, "--set", setting))) {
            String url = server.url("/v1/check");
            ours = requestsASecond(url, Benchmarks.JOURNAL, WARM_UP_SECONDS);
            oneCall = Command.medianMillis(curl(url, Benchmarks.JOURNAL), opa.eval(WarmVerdict.journal()));
        }
        Row.print("requests a second", ours, "`opa run --server`", opaRequestsASecond(), "/s");
        Row.print("`curl` to a running server", oneCall.get(0), "`opa eval`", oneCall.get(1), "ms");
    }

    private double opaRequestsASecond() throws IOException, InterruptedException {
        Path body = scratch.resolve("request.json");
        Files.writeString(body, Json.write(Map.of("input", Opa.inputOf(WarmVerdict.journal()))));
        try (Server server = Server.start(scratch, opa::server)) {
            return requestsASecond(server.url("/v1/data/gatewright/verdict"), body, OPA_WARM_UP_SECONDS);
        }
    }

    private double requestsASecond(String url, Path body, int warmUpSeconds) throws IOException, InterruptedException {
        curl(url, body).output();
        Path script = Files.writeString(
                scratch.resolve("post.lua"),
                "wrk.method = 'POST'\nwrk.body = [==[" + Files.readString(body) + "]==]\n");
        wrk(url, script, warmUpSeconds);
        String report = wrk(url, script, MEASURED_SECONDS);
        Matcher rate = Pattern.compile("Requests/sec:\\s+([\\d.]+)").matcher(report);
        if (report.contains("Non-2xx") || report.contains("Socket errors") || !rate.find()) {
            throw new IllegalStateException("some requests failed:\n" + report);
        }
        return Double.parseDouble(rate.group(1));
    }

    private static String wrk(String url, Path script, int seconds) throws IOException, InterruptedException {
        return Command.of("Requests/sec", "wrk", "-t1", "-c" + CONNECTIONS, "-d" + seconds, "-s", script, url)
                .output();
    }

    private static Command curl(String url, Path body) {
        return Command.of("decision", "curl", "-sS", "--noproxy", "*", "--data-binary", "@" + body, url);
    }
}
