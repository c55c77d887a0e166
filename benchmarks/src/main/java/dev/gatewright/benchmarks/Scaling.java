package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each gate over ten times the facts, in this JVM's 1 GB of heap. */
final class Scaling {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS = 3;

    private Scaling() {}

    static void measure() {
        try (Gates gates = Gates.builtIn()) {
            for (Workload workload : Workload.values()) {
                for (boolean manySubjects : List.of(false, true)) {
                    double many = medianMillis(gates, workload.journal(MANY, manySubjects));
                    double few = medianMillis(gates, workload.journal(FEW, manySubjects));
                    String name = workload.name()
                            .toLowerCase(Locale.ROOT)
                            .replace('_', '-')
                            .replace("-and-", " and ");
                    String spread = manySubjects ? "many subjects" : "one subject";
                    Row.print(name + ", 100,000 facts, " + spread, many, "10,000 facts", few, "ms");
                }
            }
        }
    }

    private static double medianMillis(Gates gates, List<Fact> facts) {
        List<Double> millis = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            if (gates.judge(facts).factCount() != facts.size()) {
                throw new IllegalStateException("not every fact was judged");
            }
            millis.add((System.nanoTime() - start) / 1e6);
        }
        return Command.median(millis);
    }
}
