package dev.gatewright.adapters.reports.commands;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.errors.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Turns a test command and its output into one {@code suite_run}. {@link Commands} does the work, and also reads builds,
 * lines with several checks, and a project's own runners. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * TestWatch watch = TestCommands.of(Map.of("make test", "pytest tests")).watch(argv, workspace, folder);
 * output.forEach(watch::line);
 * SuiteRun run = watch.finish(exitCode).revision(revision).build();
 * }</pre>
 */
public final class TestCommands {
    private final Commands commands;

    private TestCommands(Commands commands) {
        this.commands = commands;
    }

    /**
     * Test commands of a project with these wrappers, of which there may be none.
     *
     * @param wrappers from a command such as {@code make test} to the command line that it runs. Arguments after a
     *     wrapper are passed on, with or without {@code --}
     * @throws InputException if a key is not one command, or a value is blank
     */
    public static TestCommands of(Map<String, String> wrappers) {
        return new TestCommands(Commands.of(Runners.builtIn(), wrappers));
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
        Folder start = Folder.top(workspace.toAbsolutePath().toString()).enter(folder.toString());
        return new TestWatch(commands.parse(Commands.quote(argv), start).declaredAsOne(CommandRun.Kind.TESTS));
    }

    /** Whether a shell command line starts a known test runner, a wrapper, or a task such as {@code npm test}. */
    public boolean runsTests(String commandLine) {
        return commands.parse(commandLine, Folder.top("")).namesTests();
    }
}
