package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the measures that are named, or all, from the project's root, and prints them as a Markdown table. */
public final class Benchmarks {
    static final Path JOURNAL = Path.of("benchmarks/journal.jsonl");
    static final String LAUNCHER = "./gatewright";
    private static final List<String> MEASURES = List.of("warm", "http", "cold", "scale", "edits", "change");

    private Benchmarks() {}

    public static void main(String[] named) throws Exception {
        List<String> wanted = named.length == 0 ? MEASURES : List.of(named);
        if (!MEASURES.containsAll(wanted)) {
            System.err.println("choose among " + MEASURES);
            System.exit(1);
        }
        Path scratch = Files.createTempDirectory(Path.of("benchmarks/target"), "run");
        Opa opa = new Opa(scratch);
        Agreement.check(opa);
        System.out.println(opa.version() + ", Java " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " cores\n");
        Row.printHeader();
        if (wanted.contains("warm")) {
            WarmVerdict.beside(opa);
        }
        if (wanted.contains("http")) {
            new OverHttp(scratch, opa).measure();
        }
        if (wanted.contains("cold")) {
            ColdStart.measure(scratch, opa);
        }
        if (wanted.contains("scale")) {
            try (Gates gates = Gates.builtIn()) {
                new Scaling(scratch, gates).measure();
            }
        }
        if (wanted.contains("change")) {
            LargeChange.measure();
        }
        if (wanted.contains("edits")) {
            new UnderEdits(scratch).measure();
        }
    }
}
