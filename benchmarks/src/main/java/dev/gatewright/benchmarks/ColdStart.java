package dev.gatewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A whole {@code gatewright check}, launcher included, once its caches are filled: cold, and with a resident process. */
public final class ColdStart {
    private ColdStart() {}

    /** The bare JVM's whole program. */
    public static void main(String[] unused) {
        System.out.println("started");
    }

    static Command bareJvm() {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return Command.of("started", java, "-cp", "benchmarks/target/classes", ColdStart.class.getName());
    }

    static void measure(Path scratch, Opa opa) throws IOException, InterruptedException {
        Path edited = scratch.resolve("gates");
        Command.of("", Benchmarks.LAUNCHER, "rules", "export", edited).output();
        Files.writeString(edited.resolve("shadowing/shadowing.drl"), "// edited\n", StandardOpenOption.APPEND);
        List<Command> commands = new ArrayList<>(List.of(
                bareJvm(),
                opa.eval(WarmVerdict.journal()),
                check(Benchmarks.LAUNCHER, "--"),
                check(Benchmarks.LAUNCHER, "--rules=" + edited)));
        Benchmarks.EARLIER.ifPresent(earlier -> commands.add(check(earlier, "--")));
        List<Double> millis = Command.medianMillis(commands.toArray(Command[]::new));
        Row.print("cold `check`, built-in pack", millis.get(2), "`opa eval`", millis.get(1), "ms");
        Row.print("cold `check`, built-in pack", millis.get(2), "a bare JVM", millis.get(0), "ms");
        Row.print("cold `check`, cached pack", millis.get(3), "a bare JVM", millis.get(0), "ms");
        if (Benchmarks.EARLIER.isPresent()) {
            String version = Command.of("gatewright", Benchmarks.EARLIER.get(), "--version")
                    .output()
                    .strip();
            Row.print("cold `check`, built-in pack", millis.get(2), version, millis.get(4), "ms");
        }
    }

    static void measureResident(Opa opa) throws IOException, InterruptedException {
        Command.of("is running", Benchmarks.LAUNCHER, "resident", "start", "--idle=1m")
                .output();
        try {
            List<Double> millis =
                    Command.medianMillis(check(Benchmarks.LAUNCHER, "--"), opa.eval(WarmVerdict.journal()));
            Command.of("left to a cold start: 0\n", Benchmarks.LAUNCHER, "resident", "status")
                    .output();
            Row.print("`check` from a shell, resident", millis.get(0), "`opa eval`", millis.get(1), "ms");
        } finally {
            Command.of("", Benchmarks.LAUNCHER, "resident", "stop").output();
        }
    }

    private static Command check(String launcher, String option) {
        return Command.of("decision", launcher, "check", "--format=json", option, Benchmarks.JOURNAL);
    }
}
