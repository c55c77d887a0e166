package dev.gatewright.benchmarks;

import dev.gatewright.facts.Fact;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Each gate over ten times the facts, in 1 GB of heap: warm, and as a whole command. */
record Scaling(Path scratch) {
    private record Release(String launcher, String classPath) {}

    void measure() throws IOException, InterruptedException {
        List<Release> releases = new ArrayList<>();
        releases.add(new Release(Benchmarks.LAUNCHER, System.getProperty("java.class.path")));
        Benchmarks.EARLIER.ifPresent(launcher -> releases.add(new Release(launcher, classPathBeside(launcher))));
        System.out.println("\n| gates | subjects | release | warm | warm, less garbage collection | whole `check` |");
        System.out.println("|---|---|---|---|---|---|");
        for (Workload workload : Workload.values()) {
            if (workload == Workload.REQUIRED_CHECKS_AND_TEST_INTEGRITY) {
                // No config has thousands of checks, and the first release knows no change.
                printRow(releases.get(0), workload, false);
                continue;
            }
            for (boolean manySubjects : List.of(false, true)) {
                for (Release release : releases) {
                    printRow(release, workload, manySubjects);
                }
            }
        }
    }

    private void printRow(Release release, Workload workload, boolean manySubjects)
            throws IOException, InterruptedException {
        // The first start of a launcher also makes its class archive.
        String version = Command.of("gatewright", release.launcher(), "--version")
                .output()
                .split("\\s+", -1)[1];
        WarmGrowth warm = WarmGrowth.measure(release.classPath(), workload, manySubjects);
        Growth whole = new Growth(
                wholeCommand(release, workload.journal(Growth.MANY, manySubjects)),
                wholeCommand(release, workload.journal(Growth.FEW, manySubjects)));
        System.out.printf(
                "| %s | %s | %s | %s | %s | %s |%n",
                workload.gates(), manySubjects ? "many" : "one", version, warm.all(), warm.outsideCollections(), whole);
    }

    private double wholeCommand(Release release, List<Fact> facts) throws IOException, InterruptedException {
        Path journal = Files.write(
                scratch.resolve("large.jsonl"), facts.stream().map(Fact::toJson).toList());
        return Command.of("facts judged", "env", "JAVA_OPTS=-Xmx1g", release.launcher(), "check", journal)
                .millis();
    }

    /** The benchmarks, on the jars of the unpacked archive that has this launcher. */
    private static String classPathBeside(String launcher) {
        Path jars = Path.of(launcher).resolveSibling("../lib");
        if (!Files.isDirectory(jars)) {
            throw new IllegalArgumentException("EARLIER_GATEWRIGHT must be bin/gatewright of an unpacked archive");
        }
        return "benchmarks/target/classes" + File.pathSeparator + jars + "/*";
    }
}
