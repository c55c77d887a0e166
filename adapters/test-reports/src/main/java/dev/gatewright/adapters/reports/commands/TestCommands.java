package dev.gatewright.adapters.reports.commands;

import dev.gatewright.adapters.reports.internal.runs.Execution;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.shell.Plumbing;
import dev.gatewright.adapters.reports.internal.shell.Script;
import dev.gatewright.adapters.reports.internal.shell.Wrappers;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Turns a test command and its output into a {@code suite_run}. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * TestWatch watch = TestCommands.of(Map.of("make test", "pytest tests")).watch(argv, workspace, folder);
 * output.forEach(watch::line);
 * SuiteRun run = watch.finish(exitCode).revision(revision).build();
 * }</pre>
 */
public final class TestCommands {
    /** Commands that pass output on and succeed whatever it says. */
    private static final Set<String> MASKS = Set.of("tail", "head", "tee", "cat", "true");

    private final Wrappers wrappers;

    private TestCommands(Wrappers wrappers) {
        this.wrappers = wrappers;
    }

    /**
     * Test commands of a project with these wrappers, of which there may be none.
     *
     * @param wrappers from a command such as {@code make test} to the command line that it runs. Arguments after a
     *     wrapper are passed on, with or without {@code --}
     * @throws InputException if a key is not one command, or a value is blank
     */
    public static TestCommands of(Map<String, String> wrappers) {
        return new TestCommands(Wrappers.of(wrappers));
    }

    /**
     * Starts to watch a command. Any command will do: one that is unknown, or that starts several runners, has one opaque
     * scope entry, and the counts of whichever runners its output shows. No file is read.
     *
     * @param argv the program and its arguments; a shell's {@code -c} is looked into
     * @param workspace the folder that scope entries are relative to
     * @param folder where the command runs: absolute, or relative to the workspace
     */
    public TestWatch watch(List<String> argv, Path workspace, Path folder) {
        String line = Command.line(argv);
        Folder start = Folder.top(workspace.toAbsolutePath().toString()).enter(folder.toString());
        List<Command> commands = Script.read(line, start, wrappers);
        Execution execution = new Execution(commands);
        List<Selection> selections = execution.selections();
        if (selections.size() != 1) {
            execution = new Execution(Selection.opaque(spelling(commands, line), start), plumbing(commands));
        }
        return new TestWatch(execution, line);
    }

    /** Whether a shell command line starts a known test runner, a wrapper, or a task such as {@code npm test}. */
    public boolean runsTests(String commandLine) {
        return Script.read(commandLine, Folder.top(""), wrappers).stream()
                .anyMatch(command -> Selection.by(command).isPresent());
    }

    /** Without the shell and the pipes around it, so that a rerun without {@code | tail} has the same scope. */
    private static String spelling(List<Command> commands, String line) {
        List<String> parts = new ArrayList<>();
        for (Command command : unmasked(commands)) {
            List<String> words = new ArrayList<>();
            new TreeMap<>(command.environment()).forEach((name, value) -> words.add(name + "=" + value));
            words.add(PathText.fold(command.words().get(0)));
            words.addAll(command.arguments());
            parts.add(Command.line(words));
        }
        return parts.isEmpty() ? line : String.join("; ", parts);
    }

    private static Plumbing plumbing(List<Command> commands) {
        List<Command> own = unmasked(commands);
        Plumbing last =
                own.isEmpty() ? Plumbing.DIRECT : own.get(own.size() - 1).plumbing();
        return new Plumbing(
                last.filters(), last.log(), last.successShows() || own.size() == commands.size(), true, false, false);
    }

    private static List<Command> unmasked(List<Command> commands) {
        int end = commands.size();
        while (end > 1 && MASKS.contains(commands.get(end - 1).program())) {
            end--;
        }
        return commands.subList(0, end);
    }
}
