package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each gate over ten times the facts, warm, in this JVM's 1 GB of heap. */
final class Scaling {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS_WITH_FEW = 5;

    private record Millis(double all, double outsideCollections) {}

    private Scaling() {}

    static void measure() {
        System.out.println("\n| gates | subjects | a verdict | less garbage collection |\n|---|---|---|---|");
        try (Gates gates = Gates.builtIn()) {
            for (Workload workload : Workload.values()) {
                // Each check is compared with each changed file, and no config has thousands of checks.
                boolean pairwise = workload == Workload.REQUIRED_CHECKS_AND_TEST_INTEGRITY;
                for (boolean manySubjects : pairwise ? List.of(false) : List.of(false, true)) {
                    // First, so that Java has compiled these rules before the long run.
                    Millis few = time(gates, workload.journal(FEW, manySubjects), ROUNDS_WITH_FEW);
                    Millis many = time(gates, workload.journal(MANY, manySubjects), 1);
                    System.out.printf(
                            "| %s | %s | %s | %s |%n",
                            workload.gates(),
                            manySubjects ? "many" : "one",
                            growth(many.all(), few.all()),
                            growth(many.outsideCollections(), few.outsideCollections()));
                }
            }
        }
    }

    private static Millis time(Gates gates, List<Fact> facts, int rounds) {
        List<Double> all = new ArrayList<>();
        List<Double> outsideCollections = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            long collected = millisCollecting();
            long start = System.nanoTime();
            if (gates.judge(facts).factCount() != facts.size()) {
                throw new IllegalStateException("not every fact was judged");
            }
            double millis = (System.nanoTime() - start) / 1e6;
            all.add(millis);
            outsideCollections.add(millis - (millisCollecting() - collected));
        }
        return new Millis(Command.median(all), Command.median(outsideCollections));
    }

    private static long millisCollecting() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private static String growth(double many, double few) {
        return String.format(Locale.ROOT, "%.1f s, %.0f times", many / 1000, many / few);
    }
}
