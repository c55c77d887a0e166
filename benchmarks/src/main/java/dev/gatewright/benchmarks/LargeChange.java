package dev.gatewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A whole {@code check} of a 100-file change in a git repository of 20,000 files, from a start and from a base. */
final class LargeChange {
    private static final int FILES = 20_000;
    private static final int CHANGED = 100;
    private static final int FUNCTIONS = 30;

    private LargeChange() {}

    static void measure() throws IOException, InterruptedException {
        Path repository = Files.createTempDirectory("gatewright-change");
        try {
            commitFiles(repository);
            in(repository, "started", "\"$0\" start").output();
            for (int file = 0; file < FILES; file += FILES / CHANGED) {
                write(repository, file + file / (FILES / CHANGED) % 2, 1);
            }
            List<Double> millis = Command.medianMillis(
                    Command.of("decision", Benchmarks.LAUNCHER, "check", "--format", "json", Benchmarks.JOURNAL),
                    in(repository, "assertion-changed", "\"$0\" check"),
                    in(repository, "assertion-changed", "\"$0\" check --base HEAD"));
            Row.print(
                    "100 changed files of 20,000, since `start`", millis.get(1), "a cold `check`", millis.get(0), "ms");
            Row.print(
                    "100 changed files of 20,000, with `--base`", millis.get(2), "a cold `check`", millis.get(0), "ms");
        } finally {
            Command.of("", "rm", "-rf", repository).output();
        }
    }

    static void commitFiles(Path repository) throws IOException, InterruptedException {
        for (int file = 0; file < FILES; file++) {
            write(repository, file, 0);
        }
        in(
                        repository,
                        "",
                        "git init -q && git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm start && git gc -q")
                .output();
    }

    static Command in(Path folder, String expected, String line) {
        return Command.of(
                expected,
                "sh",
                "-c",
                "cd \"$1\" && " + line,
                Path.of(Benchmarks.LAUNCHER).toAbsolutePath(),
                folder);
    }

    /** About 2 kB of Python. Every other file holds tests, and an edit changes one number. */
    static Path write(Path repository, int file, int edit) throws IOException {
        boolean tests = file % 2 == 1;
        StringBuilder text = new StringBuilder();
        for (int function = 0; function < FUNCTIONS; function++) {
            String total = "total_" + file + "_" + function;
            int value = function + (function == 7 ? edit : 0);
            text.append(
                    tests
                            ? "def test_" + total + "():\n    assert " + total + "([1, 2]) == " + value + "\n\n\n"
                            : "def " + total + "(items):  # with tax\n    return sum(items) + " + value + "\n\n\n");
        }
        Path folder = Files.createDirectories(repository.resolve("part" + file / 500 + "/module" + file / 20));
        return Files.writeString(folder.resolve((tests ? "test_" : "") + "cart" + file + ".py"), text);
    }
}
