package dev.gatewright.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Records that {@code check} writes into {@code log}, moved to the times that a test needs. */
public final class Records {
    public static final Path OF_THE_FIRST_RELEASE =
            Path.of("src/test/resources/records-format-1").toAbsolutePath();
    public static final String REASON = "<img src=x> is down";
    public static final String PASS =
            "{\"type\": \"suite_run\", \"suite\": \"unit\", \"exit_code\": 0, \"passed\": 3}\n";
    public static final String FAILURE = "{\"type\": \"suite_run\", \"suite\": \"unit\", \"exit_code\": 1}\n";
    public static final String WAIVER = "{\"type\": \"waiver\", \"code\": \"suite-failed\", \"subject\": \"unit\","
            + " \"by\": \"ada\", \"reason\": \"" + REASON + "\"}\n";

    private static final String APPROVAL = "{\"type\": \"file_approval\", \"path\": \"db/1.sql\", \"content\": \"abc\","
            + " \"by\": \"grace\", \"reason\": \"read it\"}\n";
    private static final String STAMP = "19700101T000000.000Z-";

    private Records() {}

    /** Two blocks, two decisions under one waiver, one under a gate that only warns, and a pass with an approval. */
    public static void ofAWeek(Path folder) throws IOException {
        record(folder, "2026-03-02T09:00:00Z", FAILURE, "--label=pr=7");
        record(folder, "2026-03-02T10:00:00Z", FAILURE + FAILURE.replace("unit", "api"), "--label=pr=7");
        record(folder, "2026-03-03T09:00:00Z", FAILURE + WAIVER, "--label=pr=7");
        record(folder, "2026-03-03T10:00:00Z", FAILURE + WAIVER, "--label=pr=7");
        record(folder, "2026-03-04T09:00:00Z", FAILURE, "--label=pr=8", "--set=shadowing.mode=warn");
        record(folder, "2026-03-06T09:00:00Z", PASS + APPROVAL);
    }

    public static Path record(Path folder, String time, String facts, String... options) throws IOException {
        Cli.Result checked = Cli.in(folder)
                .input(facts)
                .run(Stream.concat(Stream.of("check", "-", "--record=log"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(checked.err()).isEmpty();
        try (var fresh = Files.newDirectoryStream(folder.resolve("log"), "2*.jsonl")) {
            return reseal(fresh.iterator().next(), "\"recorded_at\":\"[^\"]*\"", "\"recorded_at\":\"" + time + "\"");
        }
    }

    /** Edits a record's first line, and gives it the name that fits. */
    public static Path reseal(Path record, String pattern, String replacement) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(record));
        lines.set(0, lines.get(0).replaceFirst(pattern, replacement));
        String seal = Digests.hex(Digests.of(lines.get(0) + "\n")).substring(0, 32);
        Files.delete(record);
        return Files.write(record.resolveSibling(STAMP + seal + ".jsonl"), lines);
    }
}
