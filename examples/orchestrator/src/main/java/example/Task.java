package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.adapters.reports.commands.TestWatch;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A folder with the agent's files in {@code work/}, and three scripts that run there. */
record Task(Path folder) {
    Path work() {
        return folder.resolve("work");
    }

    /** The files as they are now, so that a pass over other files is seen to be stale. */
    Fact observe() {
        return WorkingFolder.at(work()).observe();
    }

    /** Runs the linter and the tests, and says what happened. What that means is for the gates to say. */
    List<Fact> measure() throws IOException, InterruptedException {
        String revision = WorkingFolder.at(work()).revision();
        return List.of(lint(revision), test(revision));
    }

    /** Gives the agent one turn. Its exit code is its own opinion, and is ignored. */
    void prompt(String text) throws IOException, InterruptedException {
        Path prompt = Files.writeString(folder.resolve("prompt.txt"), text);
        script("agent.sh").inheritIO().redirectInput(prompt.toFile()).start().waitFor();
    }

    private BuildCycle lint(String revision) throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>();
        int exit = run(script("lint.sh"), lines::add);
        lines.removeIf(line -> exit == 0 || line.isBlank());
        if (exit != 0 && lines.isEmpty()) {
            lines.add("lint.sh exited with " + exit);
        }
        List<BuildError> errors = lines.stream()
                .map(line -> BuildError.builder().key(line).build())
                .toList();
        return BuildCycle.builder().revision(revision).errors(errors).build();
    }

    private SuiteRun test(String revision) throws IOException, InterruptedException {
        ProcessBuilder tests = script("test.sh");
        TestWatch watch = TestCommands.of(Map.of()).watch(tests.command(), work(), work());
        // The script is the whole suite, so its scope is empty and its pass clears any failure.
        return watch.finish(run(tests, watch::line))
                .scope(List.of())
                .revision(revision)
                .build();
    }

    private ProcessBuilder script(String name) {
        return new ProcessBuilder("sh", "../" + name).directory(work().toFile());
    }

    private static int run(ProcessBuilder command, Consumer<String> lines) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            output.lines().forEach(lines);
        }
        return process.waitFor();
    }
}
