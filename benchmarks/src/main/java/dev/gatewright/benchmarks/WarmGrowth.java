package dev.gatewright.benchmarks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Warm verdicts on many facts and on few, in a JVM of their own, so that any release can give them. */
record WarmGrowth(Growth all, Growth outsideCollections) {
    private static final int ROUNDS_TO_WARM_UP = 2;
    private static final int ROUNDS = 7;
    private static final String LABEL = "millis:";

    private record Millis(double all, double outsideCollections) {}

    static WarmGrowth measure(String classPath, Workload workload, boolean manySubjects)
            throws IOException, InterruptedException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String output = Command.of(
                        LABEL, java, "-Xmx1g", "-cp", classPath, WarmGrowth.class.getName(), workload, manySubjects)
                .output();
        double[] millis = Arrays.stream(output.substring(output.indexOf(LABEL) + LABEL.length())
                        .strip()
                        .split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new WarmGrowth(new Growth(millis[0], millis[1]), new Growth(millis[2], millis[3]));
    }

    /** Uses only what the first release had. */
    public static void main(String[] arguments) {
        Workload workload = Workload.valueOf(arguments[0]);
        boolean manySubjects = Boolean.parseBoolean(arguments[1]);
        Gates gates = Gates.builtIn();
        Millis many = warm(gates, workload.journal(Growth.MANY, manySubjects));
        Millis few = warm(gates, workload.journal(Growth.FEW, manySubjects));
        System.out.println(LABEL + many.all() + " " + few.all() + " " + many.outsideCollections() + " "
                + few.outsideCollections());
    }

    /** Repeats a small verdict up to the large one's facts, since a single one meets a collection only by chance. */
    private static Millis warm(Gates gates, List<Fact> facts) {
        int verdicts = Growth.MANY / facts.size();
        List<Double> all = new ArrayList<>();
        List<Double> outsideCollections = new ArrayList<>();
        for (int round = -ROUNDS_TO_WARM_UP; round < ROUNDS; round++) {
            long collected = millisCollecting();
            long start = System.nanoTime();
            for (int verdict = 0; verdict < verdicts; verdict++) {
                if (gates.judge(facts).factCount() != facts.size()) {
                    throw new IllegalStateException("not every fact was judged");
                }
            }
            double millis = (System.nanoTime() - start) / 1e6;
            if (round >= 0) {
                all.add(millis / verdicts);
                outsideCollections.add((millis - (millisCollecting() - collected)) / verdicts);
            }
        }
        return new Millis(Command.median(all), Command.median(outsideCollections));
    }

    private static long millisCollecting() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
