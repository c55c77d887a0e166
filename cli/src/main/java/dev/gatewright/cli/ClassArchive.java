package dev.gatewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Gates;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.run.Preloader;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Project;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The Java side of the class-data archive, which the launcher makes on first use to shorten every later start. */
public final class ClassArchive {
    private static final String FACTS = """
            {"type": "suite_run", "exit_code": 1, "failed": 1, "passed": 1}
            {"type": "suite_run", "exit_code": 0, "scope": ["one"]}
            {"type": "build_cycle", "errors": [{"rule": "a", "file": "b"}]}
            {"type": "session", "session": "a", "launched_at": "2026-01-01T00:00:00Z"}
            {"type": "pane_log", "session": "a", "bytes": 0}
            {"type": "hook_event", "session": "a", "event": "Stop"}
            {"type": "artifact", "session": "a", "path": "a.md", "modified_at": "2026-01-01T00:01:00Z", "status": "done"}
            {"type": "session_end", "session": "a", "outcome": "crashed"}
            {"type": "workflow_event", "event_no": 1, "event": "started", "task": "a"}
            {"type": "workflow_event", "event_no": 2, "event": "finished", "task": "a"}
            {"type": "task_state", "task": "a", "status": "succeeded"}
            {"type": "step", "step": "a", "outputs": ["a.csv"]}
            {"type": "step_result", "step": "a"}
            """;
    private static final String TRANSCRIPT = """
            {"type": "user", "sessionId": "a", "uuid": "1", "message": {"role": "user", "content": "Hello."}}
            {"type": "assistant", "sessionId": "a", "uuid": "2", "timestamp": "2000-01-01T00:00:00Z", "message": {"role": "assistant", "content": [\
            {"type": "tool_use", "id": "e", "name": "Write", "input": {"file_path": "a.py", "content": ""}}, \
            {"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": "sed -i s/a/b/ test_a.py; cd a && pytest -k b | tail"}}]}}
            {"type": "user", "sessionId": "a", "uuid": "3", "message": {"role": "user", "content": [\
            {"type": "tool_result", "tool_use_id": "e", "content": ""}, \
            {"type": "tool_result", "tool_use_id": "t", "content": "1 failed in 0.1s"}]}}
            """;
    private static final String COMMIT =
            "export GIT_CONFIG_NOSYSTEM=1 GIT_COMMITTER_DATE='2000-01-01 00:00 Z'; git init -q . && "
                    + "git add test_a.py && git -c user.name=a -c user.email=a@example.invalid commit -qm a && git gc -q";
    private static final String STOP = """
            {"hook_event_name": "Stop", "session_id": "a", "cwd": ".", "transcript_path": TRANSCRIPT}
            """;

    private ClassArchive() {}

    /** Runs the everyday commands in the given scratch folder, so that the JVM can list the classes they load. */
    public static void main(String[] arguments) throws IOException {
        Preloader.begin();
        Preloader.loadEveryRule();
        Path folder = Path.of(arguments[0]);
        rehearse(folder, 1);
        run(folder, "rules", "new", "lag");
        Gates.builder()
                .addRules(folder.resolve("gates"))
                .cache(folder.resolve("cache"))
                .build()
                .close();
    }

    /** The same, with that many rounds of the two commands that are asked for most. */
    static void rehearse(Path folder, int rounds) throws IOException {
        Files.createDirectories(folder.resolve(Project.FOLDER));
        Files.writeString(folder.resolve(Project.CONFIG), "format: 1\n");
        Files.writeString(folder.resolve("facts.jsonl"), FACTS);
        Files.writeString(folder.resolve("other.txt"), "Of no known format, so every adapter is asked.\n");
        run(folder, "check", "--no-config", "--format", "json", "facts.jsonl");
        run(folder, "record");
        run(folder, "run", "--", "sh", "-c", "echo 'Ran 1 test in 0.1s'; echo OK");
        Files.writeString(folder.resolve("test_a.py"), "def test_a(): assert a  # noqa\n");
        run(folder, "check");
        run(folder, "check", "--format", "json", "--set", "a=1", "facts.jsonl");
        run(folder, "check", "--each", "facts.jsonl", "other.txt");
        // Where there is no git, the classes that read a repository are left out, and load as usual.
        run(folder, "run", "--as", "build", "--", "sh", "-c", COMMIT);
        run(folder, "start");
        Files.writeString(folder.resolve("test_a.py"), "def test_a(): assert b\n");
        run(folder, "check");
        run(folder, "check", "--base", "HEAD");
        Path transcript = Files.writeString(folder.resolve("transcript.jsonl"), TRANSCRIPT);
        String stop = STOP.replace(
                "TRANSCRIPT", JsonText.line(transcript.toAbsolutePath().toString()));
        for (int round = 0; round < rounds; round++) {
            run(folder, "check", "facts.jsonl");
            run(folder, stop, List.of("hook", "claude-code"));
        }
    }

    /** Deletes an archive that this JVM was given and refused, so that the launcher makes it anew. */
    static void discardIfRefused() {
        String archive = System.getProperty("gatewright.archive");
        if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(archive).deleteOnExit();
        }
    }

    private static void run(Path folder, String... arguments) {
        run(folder, FACTS, List.of(arguments));
    }

    private static void run(Path folder, String input, List<String> arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        var environment =
                Map.of("HOME", folder.toString(), "PATH", System.getenv().getOrDefault("PATH", ""));
        var terminal = new Terminal(in, nowhere, nowhere, folder, environment, new Terminal.Screens(false, false));
        Main.run(terminal, arguments.toArray(String[]::new));
    }
}
