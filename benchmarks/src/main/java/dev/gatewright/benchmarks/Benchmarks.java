package dev.gatewright.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the measures that are named, or all, from the project's root, and prints them as the tables of docs/performance.md. */
public final class Benchmarks {
    static final Path JOURNAL = Path.of("benchmarks/journal.jsonl");
    static final String LAUNCHER = "./gatewright";
    /** Another release's launcher, to compare with. */
    static final Optional<String> EARLIER = Optional.ofNullable(System.getenv("EARLIER_GATEWRIGHT"));

    private interface Measure {
        void take() throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] named) throws Exception {
        Path scratch = Files.createTempDirectory(Path.of("benchmarks/target"), "run");
        Opa opa = new Opa(scratch);
        // Those that print a row come before those with a table of their own.
        Map<String, Measure> measures = new LinkedHashMap<>();
        measures.put("resident", () -> ColdStart.measureResident(opa));
        measures.put("warm", () -> WarmVerdict.beside(opa));
        measures.put("http", () -> new OverHttp(scratch, opa).measure());
        measures.put("cold", () -> ColdStart.measure(scratch, opa));
        measures.put("change", LargeChange::measure);
        measures.put("stop", LongSession::measure);
        measures.put("compile", () -> new EditedGate(scratch).measure());
        measures.put("scale", () -> new Scaling(scratch).measure());
        measures.put("edits", () -> new UnderEdits(scratch).measure());
        if (!measures.keySet().containsAll(List.of(named))) {
            System.err.println("choose among " + measures.keySet());
            System.exit(1);
        }
        if (named.length > 0) {
            measures.keySet().retainAll(List.of(named));
        }

        Agreement.check(opa);
        System.out.println(opa.version() + ", Java " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " cores");
        Row.printHeader();
        for (Measure measure : measures.values()) {
            measure.take();
        }
    }
}
