package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each gate over ten times the facts, in 1 GB of heap: as a whole command, and warm in this JVM. */
record Scaling(Path scratch, Gates gates) {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS = 5;

    private record Millis(double command, double warm, double outsideCollections) {}

    void measure() throws IOException, InterruptedException {
        System.out.println("\n| gates | subjects | whole `check` | warm | warm, less garbage collection |");
        System.out.println("|---|---|---|---|---|");
        for (Workload workload : Workload.values()) {
            for (boolean manySubjects : List.of(false, true)) {
                Millis many = time(workload.journal(MANY, manySubjects));
                Millis few = time(workload.journal(FEW, manySubjects));
                System.out.printf(
                        "| %s | %s | %s | %s | %s |%n",
                        workload.gates(),
                        manySubjects ? "many" : "one",
                        growth(many.command(), few.command()),
                        growth(many.warm(), few.warm()),
                        growth(many.outsideCollections(), few.outsideCollections()));
            }
        }
    }

    private Millis time(List<Fact> facts) throws IOException, InterruptedException {
        List<Double> warm = new ArrayList<>();
        List<Double> outsideCollections = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long collected = millisCollecting();
            long start = System.nanoTime();
            if (gates.judge(facts).factCount() != facts.size()) {
                throw new IllegalStateException("not every fact was judged");
            }
            double millis = (System.nanoTime() - start) / 1e6;
            warm.add(millis);
            outsideCollections.add(millis - (millisCollecting() - collected));
        }
        return new Millis(wholeCommand(facts), Command.median(warm), Command.median(outsideCollections));
    }

    private double wholeCommand(List<Fact> facts) throws IOException, InterruptedException {
        Path journal = Files.write(
                scratch.resolve("large.jsonl"), facts.stream().map(Fact::toJson).toList());
        return Command.of("facts judged", "env", "JAVA_OPTS=-Xmx1g", Benchmarks.LAUNCHER, "check", journal)
                .millis();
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
