package dev.gatewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A whole {@code gatewright check}, launcher included, once its caches are filled. */
public final class ColdStart {
    private ColdStart() {}

    /** The bare JVM's whole program. */
    public static void main(String[] unused) {
        System.out.println("started");
    }

    static void measure(Path scratch, Opa opa) throws IOException, InterruptedException {
        Path edited = scratch.resolve("gates");
        Command.of("", Benchmarks.LAUNCHER, "rules", "export", edited).output();
        Files.writeString(edited.resolve("shadowing/shadowing.drl"), "// edited\n", StandardOpenOption.APPEND);
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        List<Double> millis = Command.medianMillis(
                Command.of("started", java, "-cp", "benchmarks/target/classes", ColdStart.class.getName()),
                Command.of("decision", Benchmarks.LAUNCHER, "check", "--format", "json", Benchmarks.JOURNAL),
                Command.of(
                        "decision",
                        Benchmarks.LAUNCHER,
                        "check",
                        "--format",
                        "json",
                        "--rules",
                        edited,
                        Benchmarks.JOURNAL),
                opa.eval(WarmVerdict.journal()));
        Row.print("cold `check`, built-in pack", millis.get(1), "a bare JVM", millis.get(0), "ms");
        Row.print("cold `check`, cached pack", millis.get(2), "a bare JVM", millis.get(0), "ms");
        Row.print("cold `check`, built-in pack", millis.get(1), "`opa eval`", millis.get(3), "ms");
    }
}
