package dev.gatewright.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A program to run or time, whose output must hold {@code expected}, so that a quick failure is never timed. */
record Command(String expected, List<String> words) {
    private static final int MIN_ROUNDS = 5;
    private static final int MAX_ROUNDS = 21;
    private static final Duration ENOUGH = Duration.ofSeconds(20);

    static Command of(String expected, Object... words) {
        return new Command(
                expected, List.of(words).stream().map(String::valueOf).toList());
    }

    String output() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        if (!output.contains(expected)) {
            throw new IllegalStateException(words + " did not print " + expected + ":\n" + output);
        }
        return output;
    }

    double millis() throws IOException, InterruptedException {
        long start = System.nanoTime();
        output();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The median milliseconds of each command. They take turns, so that a busy spell slows them all. */
    static List<Double> medianMillis(Command... commands) throws IOException, InterruptedException {
        List<List<Double>> times = new ArrayList<>();
        for (Command command : commands) {
            command.output();
            times.add(new ArrayList<>());
        }
        Instant end = Instant.now().plus(ENOUGH);
        for (int round = 0;
                round < MIN_ROUNDS || (round < MAX_ROUNDS && Instant.now().isBefore(end));
                round++) {
            for (int index = 0; index < commands.length; index++) {
                times.get(index).add(commands[index].millis());
            }
        }
        return times.stream().map(Command::median).toList();
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
