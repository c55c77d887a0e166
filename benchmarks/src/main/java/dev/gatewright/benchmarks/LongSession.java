package dev.gatewright.benchmarks;

import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A whole stop, at the end of a 10 MB session of Claude Code in a git repository of 20,000 files. Each turn reads, searches,
 * edits and tests. In the last, a generator writes a file after the tests, which only the disk shows.
 */
final class LongSession {
    private static final int TRANSCRIPT_CHARACTERS = 10_000_000;
    private static final int FILES_A_TURN = 4;

    private final Path repository;
    private final StringBuilder transcript = new StringBuilder();
    private Instant now = Instant.now().minus(Duration.ofDays(1));
    private int records;

    private LongSession(Path repository) {
        this.repository = repository;
    }

    static void measure() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("gatewright-session").toRealPath();
        try {
            Path repository = Files.createDirectory(folder.resolve("repository"));
            LargeChange.commitFiles(repository);
            Path transcript = Files.writeString(folder.resolve("s.jsonl"), new LongSession(repository).play());
            Files.writeString(
                    folder.resolve("stop.json"),
                    JsonText.line(Map.of(
                            "hook_event_name",
                            "Stop",
                            "session_id",
                            "s",
                            "cwd",
                            repository.toString(),
                            "transcript_path",
                            transcript.toString())));
            List<Double> millis = Command.medianMillis(
                    Command.of("decision", Benchmarks.LAUNCHER, "check", "--format", "json", Benchmarks.JOURNAL),
                    LargeChange.in(
                            folder,
                            "cart0.py changed after the latest pass",
                            "rm -rf state && XDG_STATE_HOME=\"$1/state\" \"$0\" hook claude-code < stop.json"));
            Row.print(
                    "a stop, with a 10 MB transcript and 20,000 files",
                    millis.get(1),
                    "a cold `check`",
                    millis.get(0),
                    "ms");
        } finally {
            Command.of("", "rm", "-rf", folder).output();
        }
    }

    private String play() throws IOException, InterruptedException {
        int file = 2;
        for (; transcript.length() < TRANSCRIPT_CHARACTERS; file += 2 * FILES_A_TURN) {
            work(file);
            answer();
        }
        // The last turn follows the commit, by more than the second in which git gives its time.
        Thread.sleep(1100);
        now = Instant.now();
        work(file);
        Path generated = LargeChange.write(repository, 0, 1);
        Files.setLastModifiedTime(generated, FileTime.from(now.plusMillis(150)));
        shell("python tools/generate.py", "");
        answer();
        return transcript.toString();
    }

    private void work(int first) throws IOException {
        record("user", "Change the totals.", Map.of());
        for (int file = first; file < first + 2 * FILES_A_TURN; file += 2) {
            Path source = LargeChange.write(repository, file, 0);
            String text = Files.readString(source);
            String tests = repository
                    .relativize(LargeChange.write(repository, file + 1, 0))
                    .toString();
            shell("grep -rn total_" + file + " . | head -20", text);
            call("Read", Map.of("file_path", source.toString()), text, Map.of("file", Map.of("content", text)));
            call(
                    "Edit",
                    Map.of(
                            "file_path",
                            source.toString(),
                            "old_string",
                            "sum(items) + 7\n",
                            "new_string",
                            "sum(items) + 8\n"),
                    "The file has been updated.",
                    Map.of("originalFile", text));
            LargeChange.write(repository, file, 1);
            if (file == first) {
                shell(
                        "pytest -q " + tests + " | tail",
                        text + "FAILED " + tests + "::test_total\n1 failed, 29 passed in 0.1s");
            }
        }
        shell("pytest -q 2>&1 | tail -20", (".".repeat(72) + " [ 99%]\n").repeat(19) + "300000 passed in 60.1s");
        shell("git status --short && git diff --stat", " M cart.py");
    }

    private void answer() {
        record("assistant", List.of(Map.of("type", "text", "text", "Done.")), Map.of());
    }

    private void shell(String command, String output) {
        call("Bash", Map.of("command", command), output, Map.of("stdout", output));
    }

    private void call(String tool, Map<String, String> input, String output, Map<String, ?> details) {
        String id = "call-" + records;
        record("assistant", List.of(Map.of("type", "tool_use", "id", id, "name", tool, "input", input)), Map.of());
        record("user", List.of(Map.of("type", "tool_result", "tool_use_id", id, "content", output)), details);
    }

    private void record(String type, Object content, Map<String, ?> details) {
        now = now.plusMillis(100);
        transcript
                .append(JsonText.line(Map.of(
                        "type",
                        type,
                        "uuid",
                        "record-" + records++,
                        "sessionId",
                        "s",
                        "cwd",
                        repository.toString(),
                        "timestamp",
                        now.toString(),
                        "message",
                        Map.of("role", type, "content", content),
                        "toolUseResult",
                        details)))
                .append('\n');
    }
}
