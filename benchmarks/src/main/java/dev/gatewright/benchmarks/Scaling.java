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
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Each gate over ten times the facts, in 1 GB of heap: as a whole command, and warm in this JVM. */
record Scaling(Path scratch) {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS = 5;

    private record Millis(double all, double outsideCollections) {}

    void measure() throws IOException, InterruptedException {
        List<String> launchers = Stream.concat(Stream.of(Benchmarks.LAUNCHER), Benchmarks.EARLIER.stream())
                .toList();
        System.out.println("\n| gates | subjects | warm | warm, less garbage collection | whole `check` |"
                + " the earlier release's |".repeat(launchers.size() - 1));
        System.out.println("|---|---|---|---|" + "---|".repeat(launchers.size()));
        try (Gates gates = Gates.builtIn()) {
            for (Workload workload : Workload.values()) {
                // Each check is compared with each changed file, and no config has thousands of checks.
                boolean ofAChange = workload == Workload.REQUIRED_CHECKS_AND_TEST_INTEGRITY;
                for (boolean manySubjects : ofAChange ? List.of(false) : List.of(false, true)) {
                    List<Fact> many = workload.journal(MANY, manySubjects);
                    List<Fact> few = workload.journal(FEW, manySubjects);
                    Millis warmMany = warm(gates, many);
                    Millis warmFew = warm(gates, few);
                    StringJoiner row = new StringJoiner(" | ", "| ", " |")
                            .add(workload.gates())
                            .add(manySubjects ? "many" : "one")
                            .add(growth(warmMany.all(), warmFew.all()))
                            .add(growth(warmMany.outsideCollections(), warmFew.outsideCollections()));
                    // The first release knows no change.
                    for (String launcher : ofAChange ? List.of(Benchmarks.LAUNCHER) : launchers) {
                        row.add(growth(wholeCommand(launcher, many), wholeCommand(launcher, few)));
                    }
                    System.out.println(row);
                }
            }
        }
    }

    /** Repeats a small verdict up to the large one's facts, since a single one meets a collection only by chance. */
    private static Millis warm(Gates gates, List<Fact> facts) {
        int verdicts = MANY / facts.size();
        List<Double> all = new ArrayList<>();
        List<Double> outsideCollections = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            long collected = millisCollecting();
            long start = System.nanoTime();
            for (int verdict = 0; verdict < verdicts; verdict++) {
                if (gates.judge(facts).factCount() != facts.size()) {
                    throw new IllegalStateException("not every fact was judged");
                }
            }
            double millis = (System.nanoTime() - start) / 1e6;
            all.add(millis / verdicts);
            outsideCollections.add((millis - (millisCollecting() - collected)) / verdicts);
        }
        return new Millis(Command.median(all), Command.median(outsideCollections));
    }

    private double wholeCommand(String launcher, List<Fact> facts) throws IOException, InterruptedException {
        Path journal = Files.write(
                scratch.resolve("large.jsonl"), facts.stream().map(Fact::toJson).toList());
        // The first start of a launcher makes its class archive.
        Command.of("gatewright", launcher, "--version").output();
        return Command.of("facts judged", "env", "JAVA_OPTS=-Xmx1g", launcher, "check", journal)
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
