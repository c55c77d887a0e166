package dev.gatewright.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One history gives one verdict, whether it is run, or read from a transcript or from what a host told its hooks. */
class OneVerdictTest {
    private static final int STEPS = 6;

    /** A command line, whose first word is a stand-in that prints the output and exits with the code. */
    private record Step(String line, int exitCode, String output) {}

    private static final List<Step> CHOICES = List.of(
            new Step("pytest", 1, "FAILED a.py::t - no\n1 failed, 3 passed in 0.1s"),
            new Step("pytest", 0, "4 passed in 0.1s"),
            new Step("pytest", 0, "3 passed in 0.1s"),
            new Step("pytest", 2, "__ ERROR collecting a.py __\n1 error in 0.1s"),
            new Step("pytest", 139, "== test session starts =="),
            new Step("pytest -x a.py", 1, "FAILED a.py::t - no\n1 failed in 0.1s"),
            new Step("pytest a.py b.py", 1, "FAILED a.py::t - no\n1 failed, 3 passed in 0.1s"),
            new Step("pytest a.py b.py", 0, "4 passed in 0.1s"),
            new Step("pytest a.py", 0, "2 passed in 0.1s"),
            new Step("pytest b.py", 0, "2 passed in 0.1s"),
            new Step("pytest -k t", 0, "1 passed in 0.1s"),
            new Step("pytest -k none", 5, "4 deselected in 0.1s"),
            new Step("pytest typo.py", 4, "ERROR: file or directory not found: typo.py"),
            new Step("pytest | tail -1", 1, "dots\n1 failed, 3 passed in 0.1s"),
            new Step("pytest | head -1", 0, "== test session starts ==\n4 passed in 0.1s"),
            new Step("make check", 0, "ruff check .\npytest\n4 passed in 0.1s"),
            new Step("make test", 0, "nothing to be done"),
            new Step("ruff check .", 1, "a.py:1:1: F401 unused\nFound 1 error."),
            new Step("ruff check . | tail", 0, "All checks passed!"),
            new Step("ruff check b.py", 0, "All checks passed!"));

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void every_way_in_gives_the_same_findings(long seed) throws IOException {
        Path project = Files.createDirectory(folder.resolve("project"));
        Cli cli = Cli.in(project);
        StringBuilder claude = new StringBuilder();
        StringBuilder gemini = new StringBuilder();
        List<Step> steps = new Random(seed * 7919)
                .ints(STEPS, 0, CHOICES.size())
                .mapToObj(CHOICES::get)
                .toList();
        for (int id = 0; id < STEPS; id++) {
            Step step = steps.get(id);
            Path program = Files.writeString(
                    folder.resolve(step.line().split(" ", 2)[0]),
                    "#!/bin/sh\ncat <<'END'\n" + step.output() + "\nEND\nexit " + step.exitCode());
            Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
            String line = "PATH=" + folder + ":$PATH; " + step.line();
            Cli.Result ran = cli.run("run", "--", "sh", "-c", line);
            claude.append(claudeCall("t" + id, line, ran, project));
            gemini.append(geminiHook(line, ran, project));
        }
        Files.writeString(folder.resolve("claude.jsonl"), claude);
        Files.writeString(folder.resolve("gemini.jsonl"), gemini);

        List<String> byRun = findings(cli.run("check", "--format", "json"));
        assertThat(findings(cli.run("check", "--format", "json", "../claude.jsonl")))
                .as("%s", steps)
                .isEqualTo(byRun);
        assertThat(findings(cli.run("check", "--format", "json", "../gemini.jsonl")))
                .as("%s", steps)
                .isEqualTo(byRun);
    }

    /** Only the journal has the files beside it, which is all that test-integrity looks at. */
    private static List<String> findings(Cli.Result verdict) {
        return Stream.concat(
                        Stream.of(verdict.json().get("decision").text()),
                        verdict.json().get("findings").items().stream()
                                .filter(finding -> !finding.get("gate").text().equals("test-integrity"))
                                .map(finding -> finding.get("code").text() + ": "
                                        + finding.get("message").text()))
                .toList();
    }

    private static String claudeCall(String id, String line, Cli.Result ran, Path project) {
        String text = (ran.exit() == 0 ? "" : "Exit code " + ran.exit() + "\n") + ran.out();
        return message(
                        "assistant",
                        Map.of("type", "tool_use", "id", id, "name", "Bash", "input", Map.of("command", line)),
                        project)
                + message(
                        "user",
                        Map.of("type", "tool_result", "tool_use_id", id, "is_error", ran.exit() != 0, "content", text),
                        project);
    }

    private static String message(String type, Map<String, Object> block, Path project) {
        return JsonText.line(Map.of(
                        "type",
                        type,
                        "sessionId",
                        "s",
                        "cwd",
                        project.toString(),
                        "message",
                        Map.of("content", List.of(block))))
                + "\n";
    }

    private static String geminiHook(String line, Cli.Result ran, Path project) {
        String text = "Output: " + ran.out() + (ran.exit() == 0 ? "" : "Exit Code: " + ran.exit());
        return JsonText.line(Map.of(
                        "hook_event_name", "AfterTool",
                        "cwd", project.toString(),
                        "tool_name", "run_shell_command",
                        "tool_input", Map.of("command", line),
                        "tool_response", Map.of("llmContent", text)))
                + "\n";
    }
}
