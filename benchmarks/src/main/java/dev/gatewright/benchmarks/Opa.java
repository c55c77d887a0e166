package dev.gatewright.benchmarks;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The {@code opa} on the PATH, with the Rego version of four gates. */
record Opa(Path scratch) {
    /** The Rego has no findings of this gate, though its rules still run for shadowing's sake. */
    static final String GATE_THAT_REGO_LACKS = "test-evidence.mode";

    private static final String POLICY = "benchmarks/rego";
    private static final String QUERY = "data.gatewright.verdict";

    String version() throws IOException, InterruptedException {
        return Command.of("Version", "opa", "version")
                .output()
                .lines()
                .findFirst()
                .orElseThrow()
                .replace("Version:", "OPA");
    }

    static Map<String, Object> inputOf(List<Fact> facts) {
        return Map.of("facts", facts.stream().map(Fact::toMap).toList());
    }

    Command eval(List<Fact> facts) throws IOException {
        return Command.of("decision", "opa", "eval", "-f", "raw", "-d", POLICY, "-i", inputFile(facts), QUERY);
    }

    Command server(int port) {
        String address = "127.0.0.1:" + port;
        return Command.of("", "opa", "run", "--server", "--skip-version-check", "-l", "error", "-a", address, POLICY);
    }

    Node verdict(List<Fact> facts) throws IOException, InterruptedException {
        return Documents.json("opa", 1, eval(facts).output());
    }

    /** Of a prepared query over parsed input, by OPA's own benchmark. */
    double microsForAVerdict(List<Fact> facts) throws IOException, InterruptedException {
        Command bench = Command.of(
                "\"N\"",
                "opa",
                "bench",
                "-f",
                "json",
                "--metrics=false",
                "--count",
                5,
                "-d",
                POLICY,
                "-i",
                inputFile(facts),
                QUERY);
        return Command.median(Documents.leadingRecords(bench.output()).stream()
                .map(result -> result.get("T").whole() / 1e3 / result.get("N").whole())
                .toList());
    }

    private Path inputFile(List<Fact> facts) throws IOException {
        return Files.writeString(Files.createTempFile(scratch, "input", ".json"), Json.write(inputOf(facts)));
    }
}
