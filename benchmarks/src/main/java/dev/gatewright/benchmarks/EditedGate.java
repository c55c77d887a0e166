package dev.gatewright.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How long a maintainer waits after saving one gate of an exported pack: for a verdict, and for all cases under a watch. */
final class EditedGate {
    private static final int ROUNDS = 9;
    private static final String CONDITION = "beganAfter(run, $failure.run), shadows(";

    private final Path pack;
    private final Path file;
    private final String original;
    // No run meets an edit that is in the cache.
    private long edits = System.currentTimeMillis();

    private interface Wait {
        void untilAnswered() throws IOException, InterruptedException;
    }

    EditedGate(Path scratch) throws IOException, InterruptedException {
        pack = scratch.resolve("edited");
        Command.of("", Benchmarks.LAUNCHER, "rules", "export", pack).output();
        file = pack.resolve("shadowing/shadowing.drl");
        original = Files.readString(file);
        if (!original.contains(CONDITION)) {
            throw new IllegalStateException(file + " no longer has the condition to edit");
        }
    }

    void measure() throws IOException, InterruptedException {
        Command check = Command.of(
                "decision", Benchmarks.LAUNCHER, "check", "--format=json", "--rules", pack, Benchmarks.JOURNAL);
        print("a verdict after an edit to one gate", check::output);

        Process watch = new ProcessBuilder(Benchmarks.LAUNCHER, "rules", "test", "--watch", "--rules", pack.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = watch.inputReader()) {
            awaitPass(output);
            print("every case after an edit, under `--watch`", () -> awaitPass(output));
        } finally {
            watch.destroy();
        }
    }

    private void print(String measure, Wait wait) throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> bare = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Files.writeString(file, original.replace(CONDITION, "seq != " + edits++ + "L, " + CONDITION));
            long start = System.nanoTime();
            wait.untilAnswered();
            ours.add((System.nanoTime() - start) / 1e6);
            bare.add(ColdStart.bareJvm().millis());
        }
        Row.print(measure, Command.median(ours), "a bare JVM", Command.median(bare), "ms");
    }

    private static void awaitPass(BufferedReader output) throws IOException {
        String result = output.readLine();
        if (result == null || !result.startsWith("PASS")) {
            throw new IllegalStateException("the watch printed: " + result);
        }
        output.readLine();
    }
}
